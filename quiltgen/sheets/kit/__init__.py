"""The play kit: board sheets, tokens, rules and cards."""
