"""Native PyTorch on one thread, for benches/digits.js. Each line of input is a count of epochs, and is answered when they are done."""

import json
import sys

import numpy as np
import torch

folder, count, shape = sys.argv[1], int(sys.argv[2]), json.loads(sys.argv[3])
torch.set_num_threads(1)
pixels = np.fromfile(f"{folder}/train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 784)[:count]
inputs = torch.tensor(pixels).float() / 255
labels = torch.tensor(np.fromfile(f"{folder}/train-labels-idx1-ubyte", np.uint8, offset=8)[:count]).long()

units = shape["hidden"][0]
model = torch.nn.Sequential(torch.nn.Linear(784, units), torch.nn.ReLU(), torch.nn.Linear(units, 10))
# The fused optimisers are PyTorch's fastest.
kind = {"sgd": torch.optim.SGD, "adam": torch.optim.Adam}[shape["optimizer"]]
optimizer = kind(model.parameters(), lr=shape["rate"], fused=True)
torch.set_flush_denormal(True)

for line in sys.stdin:
    for _ in range(int(line)):
        for batch in torch.randperm(count).split(shape["batch"]):
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(model(inputs[batch]), labels[batch]).backward()
            optimizer.step()
    print("done", flush=True)
