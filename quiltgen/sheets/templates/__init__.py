"""Templates, foundations and cutting jobs. No shape to cut or sew by is ever scaled."""
