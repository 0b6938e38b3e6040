import re
import subprocess
import sys

import pytest

from tests.support.installation import ROOT, Installation, fetch

pytestmark = [pytest.mark.slow, pytest.mark.sweep]


def build_wheel(folder):
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [build_wheel, git_url])
def test_an_install_outside_the_checkout_serves_pages_styles_and_the_library(source, tmp_path):
    target = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", target, source(tmp_path)], check=True, capture_output=True)
    installed = Installation(tmp_path, [target / "bin" / "freshset"], PYTHONPATH=str(target))
    try:
        installed.start("--workers", "1")
        page = fetch(re.search(r"http://\S+", installed.output)[0])
        stylesheet = re.search(r'rel="stylesheet" href="(.+?)"', page)[1]
        assert "--accent" in fetch(installed.url + stylesheet)
    finally:
        installed.kill()
    installed.run("add_user", "ada")
    assert "Barbell Bench Press" in installed.run("recommend", "--user", "ada").stdout
