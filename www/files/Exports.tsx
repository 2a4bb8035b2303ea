import { t } from "../i18n";
import { whileBusy } from "../state/busy";
import { act, isHuge, session, summary } from "../state/store";
import { current } from "../work/current";
import { BYTE_ORDER_MARK, download, fileName } from "./download";
import { downloadPicture } from "./pictures";

const exportText = (name: string, make: () => string) =>
  whileBusy(isHuge() || Boolean(summary.value.image), () => act(() => download(name, make())));

export const saveToFile = (): Promise<boolean> =>
  exportText(`${fileName(current.about.title ?? "my")}.playground.json`, () => session.save());

export function Exports() {
  const text = (label: string, name: string, make: () => string) => (
    <button type="button" onClick={() => exportText(name, make)}>
      {label}
    </button>
  );
  const picture = (label: string, name: Parameters<typeof downloadPicture>[0]) => (
    <button type="button" onClick={() => downloadPicture(name)}>
      {label}
    </button>
  );
  return (
    <dl class="exports">
      <dt>{t("Everything")}</dt>
      <dd>
        <button type="button" onClick={saveToFile}>
          {t("Save to a file")}
        </button>
      </dd>
      <dt>{t("CSV table")}</dt>
      <dd>
        {!(summary.value.image && summary.value.generator) &&
          text(t("Points"), "points.csv", () => BYTE_ORDER_MARK + session.pointsCsv())}
        {text(t("Error history"), "history.csv", () => session.historyCsv())}
      </dd>
      <dt>{t("PNG picture")}</dt>
      <dd>
        {!summary.value.image && picture(t("Plane"), "plane")}
        {picture(t("Network"), "network")}
        {picture(t("Error plot"), "error-plot")}
      </dd>
      <dt>{t("Python script")}</dt>
      <dd>
        {text("numpy", "network_numpy.py", () => session.toNumpy())}
        {text(t("Jupyter notebook"), "network.ipynb", () => session.toNotebook())}
        {text("PyTorch", "network_pytorch.py", () => session.toPyTorch())}
      </dd>
      {import.meta.env.MODE !== "offline" && (
        <>
          <dt>{t("Offline")}</dt>
          <dd>
            <a href="./offline.html" download="backprop-playground.html">
              {t("The whole playground in one file")}
            </a>
          </dd>
        </>
      )}
    </dl>
  );
}
