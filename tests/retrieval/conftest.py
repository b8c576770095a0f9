import pytest

from connote.models.hate_model import HateModel


@pytest.fixture
def encoded(monkeypatch):
    """Every text that an encoder reads."""
    texts, embed = [], HateModel.embed
    monkeypatch.setattr(HateModel, "embed", lambda encoder, batch: texts.extend(batch) or embed(encoder, batch))
    return texts
