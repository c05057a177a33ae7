"""The rules of both games in words, apart from any page, so that paper and screen say the same."""
