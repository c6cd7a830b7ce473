import pytest

from tests.browser import conftest as shared

# This folder is no package, since its name would hide notebooks/, so the browser lasts one module.
browser = pytest.fixture(scope="module")(shared.browser.__wrapped__)
