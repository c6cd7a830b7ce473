"""The rulebook, its search, the sheet and the lessons as static pages, which need no server.

`index.html` runs the web app's own front end on views that were worked out beforehand (`parts`,
`packing`, front/). The same views are also written as plain HTML, to read and print (`paper`).
"""

from lifitutor._export.folder import ExportFolder
from lifitutor._export.site import site_files

__all__ = ["ExportFolder", "site_files"]
