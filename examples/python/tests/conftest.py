from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def project():
    """The folder with the headers and the manual. A source distribution has its own copies."""
    package = Path(__file__).parents[1]
    return package if (package / "include").is_dir() else package.parents[1]
