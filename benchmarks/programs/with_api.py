"""`check` or `usage` through the Python API. Arguments: the function, a folder, a format."""

import sys

function, folder, format = sys.argv[1:]
if function == "check":
    from skillvow.check.api import check
    from skillvow.output.formats import render

    text = render(check([folder], timeline=format == "html"), format)
else:
    from skillvow.usage import api, render

    text = render.render(api.usage([folder]), format)
print(text)
