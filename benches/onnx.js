// An ONNX model of a network's shape, for onnxruntime-web, which only predicts.

import proto from "onnx-proto";

const FLOAT = 1;

export function onnxModel(sizes) {
  const readsPictures = sizes[0] > 2;
  const tensor = (name, dims) => ({
    name,
    dims,
    dataType: FLOAT,
    floatData: Array.from({ length: dims.reduce((a, b) => a * b) }, () => (Math.random() - 0.5) / Math.sqrt(dims[0])),
  });
  const rowsOf = (name, width) => ({
    name,
    type: { tensorType: { elemType: FLOAT, shape: { dim: [{ dimParam: "rows" }, { dimValue: width }] } } },
  });
  const layers = sizes.slice(1);
  const graph = {
    name: "network",
    input: [rowsOf("a0", sizes[0])],
    output: [rowsOf(`a${layers.length}`, sizes.at(-1))],
    initializer: layers.flatMap((units, l) => [tensor(`w${l}`, [sizes[l], units]), tensor(`b${l}`, [units])]),
    node: layers.flatMap((_, l) => [
      { opType: "Gemm", input: [`a${l}`, `w${l}`, `b${l}`], output: [`z${l}`] },
      {
        opType: !readsPictures ? "Tanh" : l + 1 < layers.length ? "Relu" : "Softmax",
        input: [`z${l}`],
        output: [`a${l + 1}`],
      },
    ]),
  };
  const { ModelProto } = proto.onnx;
  return [
    ...ModelProto.encode(ModelProto.fromObject({ irVersion: 7, opsetImport: [{ version: 13 }], graph })).finish(),
  ];
}
