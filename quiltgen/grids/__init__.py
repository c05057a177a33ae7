"""Spreadsheets and pictures. They are read in three stages, and `reading` leads through them:

`shown`    what the sheet shows: each cell's text and visible fill
`parts`    what each cell is: quilt, key, heading, title or note
`fabrics`  which fabric that means

`writing` goes the other way.
"""
