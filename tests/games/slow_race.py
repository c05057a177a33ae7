"""From Color to Color in the plainest terms: sets of (row, column), sharing no code with the engine."""

from itertools import product

import networkx

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class SlowBoard:
    def __init__(self, pattern):
        side = pattern.rows
        self.colors = {(r, c): pattern.grid[r][c].colors for r, c in product(range(side), repeat=2)}
        near, far, middle = range(3), range(side - 3, side), range(side // 2 - 2, side // 2 + 2)
        areas = {
            "top left": product(near, near),
            "top right": product(near, far),
            "bottom left": product(far, near),
            "bottom right": product(far, far),
            "top": product(near[:2], middle),
            "bottom": product(far[1:], middle),
            "left": product(middle, near[:2]),
            "right": product(middle, far[1:]),
        }
        fields = {place: set(spots) for place, spots in areas.items()}
        right_hand = {"bottom": "bottom right", "right": "top right", "top": "top left", "left": "bottom left"}
        center = set(product(middle[1:3], repeat=2))
        self.home, self.goal, self.open = {}, {}, {}
        for place, home in fields.items():
            (color,) = self.colors[min(home)]
            goal = {(side - 1 - r, side - 1 - c) for r, c in home}
            (barred,) = self.colors[min(fields[right_hand[place]] if place in right_hand else goal)]
            self.home[color], self.goal[color] = home, goal
            self.open[color] = {spot for spot, colors in self.colors.items() if barred not in colors} - center | goal

    def moves(self, tokens, color):
        occupied = set().union(*tokens.values())
        victims = {spot for other in tokens if self.home[other] == self.goal[color] for spot in tokens[other]}
        ends = (self.open[color] - occupied) | (victims & self.goal[color])
        moves = set()
        for start in tokens[color]:
            moves |= {(start, end) for dr, dc in DIRECTIONS if (end := (start[0] + dr, start[1] + dc)) in ends}
            reached = [start]
            for row, column in reached:
                for dr, dc in DIRECTIONS:
                    over, end = (row + dr, column + dc), (row + 2 * dr, column + 2 * dc)
                    if over in (occupied - {start}) & self.open[color] and end in ends:
                        moves.add((start, end))
                        if end not in occupied and end not in reached:
                            reached.append(end)
        return moves

    def graph(self, color):
        """The open spots, with home and goal each drawn together into one."""
        names = dict.fromkeys(self.home[color], "home") | dict.fromkeys(self.goal[color], "goal")
        pairs = (((r, c), (r + dr, c + dc)) for r, c in self.open[color] for dr, dc in DIRECTIONS)
        graph = networkx.Graph((names.get(a, a), names.get(b, b)) for a, b in pairs if b in self.open[color])
        graph.remove_edges_from(list(networkx.selfloop_edges(graph)))
        return graph
