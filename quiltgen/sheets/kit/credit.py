"""The credit that stands under the rules of both games."""

CREDIT = (
    "The game was invented by a quilter for her own hand-sewn table topper. She published the rules of her two games "
    "as blog posts, the second at lupinequilts.blogspot.com in May 2017. This board is our reconstruction from her "
    "words, and * marks our own rulings where they are silent."
)
