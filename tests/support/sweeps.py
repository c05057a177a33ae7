"""Sweeps and property tests take a sample of their cases, and all of them under `--hypothesis-profile full`."""

from itertools import product

from hypothesis import settings

USUAL_EXAMPLES, FULL_EXAMPLES = 15, 60


def is_full():
    return settings.default.max_examples >= FULL_EXAMPLES


def how_many(usual, full):
    return full if is_full() else usual


def examples(usual, full):
    """A property test's own number of examples. A larger profile multiplies it."""
    return settings(max_examples=how_many(usual, full * settings.default.max_examples // FULL_EXAMPLES))


def sample(cases, count):
    """So many of the cases, evenly spread from the first."""
    cases = list(cases)
    return how_many([cases[index * len(cases) // count] for index in range(count)], cases)


def covering(*lists):
    """Combinations in which each value of each list occurs. The full run takes every combination."""
    lists = [list(values) for values in lists]
    sample = [tuple(values[index % len(values)] for values in lists) for index in range(max(map(len, lists)))]
    return how_many(sample, list(product(*lists)))
