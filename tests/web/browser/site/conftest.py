import pytest

from kitgen.web.site.packs import files_below
from tests.web.browser.site.hosting import EngineTab, hosted


@pytest.fixture(scope="session")
def site_files(built_site):
    return files_below(built_site)


@pytest.fixture
def host(site_files):
    with hosted(site_files) as host:
        yield host


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture(scope="session")
def engine(browser, site_files):
    """Shared, since Python takes seconds to start."""
    with hosted(site_files) as host, browser.new_context(service_workers="block") as context:
        yield EngineTab(context, host)
