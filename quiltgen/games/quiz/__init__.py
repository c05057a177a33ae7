"""With a Little Help From My Friends, a dice and quiz race."""
