"""`lifitutor lab`"""

import os
import sys
from pathlib import Path

from jupyter_server.serverapp import aliases
from jupyterlab.labapp import LabApp
from platformdirs import user_data_path

from lifitutor import _widgets
from lifitutor._cli.terminal import show
from lifitutor._club.model import Club
from lifitutor._dashboards.club import LAB_CLUB
from lifitutor._files.bundled import BUNDLED
from lifitutor._widgets.copies import copy_notebooks
from lifitutor._words import Lang, say

START_PAGE = "0-start.ipynb"

# These turn off the news and Panel's extension, which only slows the start. They name a kernel
# whose `python` Jupyter takes to mean its own, ahead of any other that the user has installed.
_JUPYTER_FILES = Path(_widgets.__file__).parent / "jupyter"


def open_lab(club: Club, folder: Path | None, jupyter_args: list[str], spoken: Lang) -> None:
    """Runs JupyterLab until it is stopped, on notebooks in the language that is `spoken`."""
    folder = (folder or user_data_path("lifitutor", appauthor=False) / "notebooks").absolute()
    kept = copy_notebooks(BUNDLED / "notebooks", folder, spoken)
    show(say(spoken, "lab-copy", folder=str(folder)))
    if kept:
        show(say(spoken, "lab-kept", names=tuple(kept)))
    show(say(spoken, "lab-starting"))
    sys.stdout.flush()
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        ours_first = [str(_JUPYTER_FILES), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, ours_first))
    if club.folder:
        os.environ[LAB_CLUB] = str(club.folder.resolve())
    arguments = [*_options(folder, jupyter_args), *jupyter_args]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def _options(folder: Path, jupyter_args: list[str]) -> list[str]:
    options = {
        "ServerApp.root_dir": folder,
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,
        "ServerApp.answer_yes": True,  # one Ctrl-C is enough
        "FileContentsManager.pre_save_hook": "lifitutor._widgets.saving.before_saving",
        "LabApp.default_url": f"/lab/tree/{START_PAGE}",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",  # the usual one asks PyPI for its list
    }
    # Jupyter refuses an option that is given twice, under either of its names.
    names = [argument.partition("=")[0].lstrip("-") for argument in jupyter_args]
    given = {aliases.get(name, name) for name in names}
    return [f"--{name}={value}" for name, value in options.items() if name not in given]
