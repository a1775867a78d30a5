"""day04 in bare NumPy, as a stand-in for native code. It trusts its file to be clean."""

import sys

import numpy as np

with open(sys.argv[1], "rb") as file:
    raw = file.read()
stride = raw.index(b"\n") + 1
X, M, A, S = (np.frombuffer(raw, np.uint8) == letter for letter in b"XMAS")

words = 0
for step in 1, stride - 1, stride, stride + 1:
    size = max(len(raw) - 3 * step, 0)
    for letters in (X, M, A, S), (S, A, M, X):
        a, b, c, d = (mask[n * step :][:size] for n, mask in enumerate(letters))
        words += np.count_nonzero(a & b & c & d)


def at(mask, offset):
    return mask[stride + 1 + offset : len(raw) - stride - 1 + offset]


def diagonal(step):
    return at(M, -step) & at(S, step) | at(S, -step) & at(M, step)


crosses = np.count_nonzero(at(A, 0) & diagonal(stride + 1) & diagonal(stride - 1))
print(f"Part 1: {words}\nPart 2: {crosses}")
