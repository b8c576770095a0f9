import pytest

from connote import ConnoteError, Workspace
from connote.storage.settings import change_settings, read_settings


def test_defaults(cli):
    assert cli("config", "--json").json == {
        "encoder": "",
        "language_classifiers": {},
        "scoped_thresholds": {},
        "alpha": 0.5,
        "k": 3,
        "facts": 8,
        "classifier": "",
        "unreadable_classifier": "",
        "hate_threshold": 0.5,
        "review_threshold": 0.4,
        "code_threshold": 0.2,
        "scan_retention_days": 0,
    }


def test_a_setting_is_stored_and_can_be_reset(cli, workspace):
    assert cli("config", "Hate-Threshold", "0.7").out == "0.7\n"
    assert cli("config", "k", "5").code == 0
    assert read_settings(Workspace(workspace.store.folder).store).hate_threshold == 0.7
    assert cli("config", "hate_threshold", "--reset").out == "0.5\n"
    assert cli("config", "k", "--json").json == {"k": 5}


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("alpha", "1.5", "alpha should be less than or equal to 1"),
        ("alpha", "nan", "alpha should be a finite number"),
        ("alpha", "0,5", "alpha should be a valid number"),
        ("k", "2.5", "k should be a valid integer"),
        ("review_threshold", "0.9", "cannot be above hate_threshold"),
        ("colour", "red", "no setting 'colour'"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(cli, key, value, cause):
    before = cli("config", "--json").json
    run = cli("config", key, value)
    assert run.code == 1
    assert cause in run.err
    assert cli("config", "--json").json == before


def test_the_hate_threshold_can_be_lowered_past_calibrated_ones_and_raised_again(cli, workspace):
    change_settings(workspace.store, hate_threshold=0.85, review_threshold=0.85, code_threshold=0.85)
    assert cli("config", "hate_threshold", "0.8").out == "0.8\n"
    assert cli("config", "k", "5").code == 0
    assert workspace.settings.thresholds()[:2] == (0.8, 0.8)
    assert cli("config", "hate_threshold", "0.9").code == 0
    assert workspace.settings.thresholds() == (0.9, 0.85, 0.85)


def test_the_starter_packs_have_no_settings_to_change(starter):
    with pytest.raises(ConnoteError, match="read-only"):
        change_settings(starter.store, k=1)


def test_the_most_specific_threshold_counts(workspace):
    store = workspace.store
    assert read_settings(store).thresholds_version() == ""
    general = change_settings(store, hate_threshold=0.6)
    change_settings(store, "HI", hate_threshold=0.3)
    settings = change_settings(store, "", "mine", hate_threshold=0.9)
    assert settings.thresholds("de") == (0.6, 0.4, 0.2)
    assert settings.thresholds("hi-Latn") == (0.3, 0.3, 0.2)
    assert settings.thresholds("hi", "mine").hate == 0.9
    assert settings.overridden({"hate": 0.7}).thresholds("hi", "mine").hate == 0.7
    assert settings.thresholds_version() != general.thresholds_version()
    assert change_settings(store, "hi", hate_threshold=None).thresholds("hi").hate == 0.6
