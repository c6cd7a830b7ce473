from lifitutor._club.creation import create_club


def test_the_windows_launcher_can_enter_a_network_folder(tmp_path):
    create_club(tmp_path, None, "en")
    commands = [line.split()[0] for line in (tmp_path / "start.bat").read_text().splitlines()]
    assert "cd" not in commands
    assert commands.index("pushd") < commands.index("%LIFITUTOR%") < commands.index("popd")
