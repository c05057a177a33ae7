"""The two games: reading the board, rules, checks, records and bots."""
