"""The words for finishing, in either game."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def place_taken(name: str, place: int) -> str:
    """`place` is 0 for the winner."""
    return f"{name} takes {_ORDINALS[place]} place." if place else f"{name} wins!"
