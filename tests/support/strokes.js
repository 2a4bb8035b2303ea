// The ten digits as a hand might draw them, each in a box from 0 to 1.

/** Degrees go clockwise from the right. */
const arc = (x, y, across, down, from, to) =>
  Array.from({ length: 13 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 12) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });

const line = (...numbers) => Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2));

export const DIGITS = [
  [arc(0.5, 0.5, 0.33, 0.5, -80, -440)],
  [line(0.55, 0, 0.45, 1)],
  [[...arc(0.48, 0.26, 0.3, 0.26, 195, 390), ...line(0.15, 0.97, 0.9, 0.95)]],
  [[...arc(0.45, 0.24, 0.3, 0.24, 210, 450), ...arc(0.45, 0.74, 0.35, 0.26, 270, 510)]],
  [line(0.28, 0, 0.15, 0.55, 0.85, 0.52), line(0.72, 0.03, 0.65, 1)],
  [[...line(0.3, 0.03, 0.25, 0.42), ...arc(0.45, 0.7, 0.33, 0.3, 250, 510)], line(0.3, 0.03, 0.88, 0)],
  [[...arc(0.7, 0.7, 0.48, 0.7, 265, 180), ...arc(0.5, 0.75, 0.28, 0.25, 180, -170)]],
  [line(0.12, 0.04, 0.85, 0, 0.42, 1)],
  [arc(0.52, 0.23, 0.25, 0.23, 90, 450), arc(0.48, 0.73, 0.28, 0.27, 270, 630)],
  [arc(0.46, 0.25, 0.27, 0.25, 0, -360), line(0.75, 0.12, 0.6, 1)],
];
