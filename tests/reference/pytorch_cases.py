"""Writes pytorch-extra.json: PyTorch's float64 results for what pytorch.json leaves out.

Run it from this folder with `python3 pytorch_cases.py`. It needs torch.
"""

import json

import torch
import torch.nn.functional as F
from torch.optim import lr_scheduler

torch.set_default_dtype(torch.float64)
torch.manual_seed(7)

ACTIVATIONS = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "scaledTanh": lambda z: 1.7159 * torch.tanh(2 * z / 3),
    "relu": torch.relu,
    "leakyRelu": F.leaky_relu,
    "elu": F.elu,
    "silu": F.silu,
    "sine": torch.sin,
    "linear": lambda z: z,
    "softmax": lambda z: torch.softmax(z, dim=1),
}
OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "rmsprop": "RMSprop", "adagrad": "Adagrad", "adadelta": "Adadelta", "rprop": "Rprop"}


def rounded(values):
    return [float(f"{value:.9g}") for value in torch.cat([part.detach().flatten() for part in values]).tolist()]


class Model:
    def __init__(self, hidden, output, units, training):
        self.names, self.training = [hidden, hidden, output], training
        self.layers = [torch.nn.Linear(2, 5), torch.nn.Linear(5, 3), torch.nn.Linear(3, units)]
        self.parameters = [parameter for layer in self.layers for parameter in layer.parameters()]
        for parameter in self.parameters:
            parameter.data = (2 * torch.rand_like(parameter) - 1).round(decimals=3)
        self.inputs = (4 * torch.rand(11, 2) - 2).round(decimals=3)
        labels = torch.arange(11) % max(2, units)
        self.targets = F.one_hot(labels).double() if units > 1 else labels[:, None].double()
        self.experiment = {
            "data": {"points": [[*xy, label] for xy, label in zip(self.inputs.tolist(), labels.tolist())], "testShare": 0, "scaling": "none"},
            "network": {
                "hidden": [{"units": 5, "activation": hidden}, {"units": 3, "activation": hidden}],
                "output": {"units": units, "activation": output},
            },
            "training": {"shuffle": False, **training},
        }
        settings = training["optimizer"]
        rates = training.get("layerRates", [training.get("learningRate")] * 3)
        groups = [{"params": layer.parameters(), "lr": rate} for layer, rate in zip(self.layers, rates)]
        for group, momentum in zip(groups, training.get("layerMomenta", [])):
            group["momentum"] = momentum
        self.optimizer = getattr(torch.optim, OPTIMIZERS[settings["kind"]])(groups)

    def loss(self, rows=slice(None)):
        a, self.sums, self.outputs, targets = self.inputs[rows], [], [], self.targets[rows]
        for layer, name in zip(self.layers, self.names):
            z = layer(a)
            z.retain_grad()
            a = ACTIVATIONS[name](z)
            self.sums.append(z)
            self.outputs.append(a)
        if self.training["loss"] == "crossEntropy":
            return (F.cross_entropy if self.names[-1] == "softmax" else F.binary_cross_entropy_with_logits)(z, targets)
        return F.mse_loss(a, targets) if self.training["loss"] == "mse" else 0.5 * (a - targets).square().sum(dim=1).mean()

    def step(self, rows):
        self.optimizer.zero_grad()
        loss = self.loss(rows)
        loss.backward()
        self.optimizer.step()
        return loss.item()


def run(name, epochs=8, scheduler=None, output="sigmoid", units=1, **training):
    training = {"loss": "mse", "optimizer": {"kind": "sgd"}, "learningRate": 0.3, "batchSize": 4, **training}
    model = Model("tanh", output, units, training)
    before = {"weights": rounded(model.parameters), "loss": model.loss().item()}
    scheduler = scheduler and scheduler(model.optimizer)
    for _ in range(epochs):
        for batch in torch.arange(11).split(training["batchSize"]):
            model.step(batch)
        if scheduler:
            scheduler.step()
    after = {"weights": rounded(model.parameters), "loss": model.loss().item(), "outputs": rounded(model.outputs[-1:])}
    return {"name": name, "epochs": epochs, "experiment": model.experiment, "before": before, "after": after}


def trace(hidden, output, units, loss, kind):
    model = Model(hidden, output, units, {"loss": loss, "optimizer": {"kind": kind}, "learningRate": 0.05})
    weights, value = rounded(model.parameters), model.step(slice(0, 1))
    return {
        "name": f"{hidden} {output} {loss} {kind}",
        "experiment": model.experiment,
        "weights": weights,
        "loss": value,
        "sums": rounded(model.sums),
        "outputs": rounded(model.outputs),
        "deltas": rounded([z.grad for z in model.sums]),
        "gradients": rounded([parameter.grad for parameter in model.parameters]),
        "updated": rounded(model.parameters),
    }


runs = [
    run("rprop", 15, optimizer={"kind": "rprop"}, learningRate=0.01, batchSize=11),
    run("rprop in batches", optimizer={"kind": "rprop"}, learningRate=0.02),
    run("inverse time", schedule={"kind": "inverseTime", "period": 3}, scheduler=lambda o: lr_scheduler.LambdaLR(o, lambda e: 1 / (1 + e / 3))),
    run("step", schedule={"kind": "step", "period": 3, "factor": 0.4}, scheduler=lambda o: lr_scheduler.StepLR(o, 3, 0.4)),
    run("cosine", schedule={"kind": "cosine", "period": 8}, scheduler=lambda o: lr_scheduler.CosineAnnealingLR(o, 8)),
    run("a pace per layer", layerRates=[0.02, 0.3, 0.1], layerMomenta=[0.3, 0.5, 0.8]),
    run("softmax with mse", output="softmax", units=3),
    run("three sigmoids with cross-entropy", units=3, loss="crossEntropy"),
]
heads = [("sigmoid", 1, "mse"), ("sigmoid", 1, "crossEntropy"), ("softmax", 3, "crossEntropy"), ("softmax", 3, "halfSse"), ("linear", 2, "halfSse")]
traces = [trace(hidden, *heads[at % 5], list(OPTIMIZERS)[at % 6]) for at, hidden in enumerate(list(ACTIVATIONS)[:-1])]

with open("pytorch-extra.json", "w") as file:
    json.dump({"runs": runs, "traces": traces}, file)
