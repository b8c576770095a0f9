import pytest

from connote.text.identify import language_of

POSTS = {
    "en": [
        "lol ok",
        "yall finna catch these hands fr",
        "we should all go home 草",
        "oh well ¯\\_(ツ)_/¯",
        "Send zorblins home",
    ],
    "de": ["Guten Abend", "Das Wetter ist heute richtig gut, nice", "Wo bist du? https://example.org/where-are-you"],
    "es": ["@the_best_of_friends no me gusta nada esta película"],
    "hi": ["कल हम बाज़ार जाएँगे"],
    "hi-Latn": ["kal hum bazaar jayenge aur khana khayenge", "bhai ye video bilkul bakwas hai seriously"],
    "ar": ["انا مش فاهم انت عايز ايه دلوقتي"],
    "id": ["Saya tidak boleh pergi ke pasar pagi ini"],
    "zh": ["今天天氣很好 ok", "我哋今日去邊度食飯"],
    "ko": ["오늘 뭐 먹지"],
    "ja": ["今日はいい天気ですね"],
    "sv": ["Jag tycker inte om det här vädret"],
    "sw": ["Watoto wanacheza mpira uwanjani leo"],
    "ha": ["Yara suna wasa a makaranta yanzu haka"],
    "so": ["Carruurtu waxay ku ciyaarayaan dugsiga"],
    "am": ["ዛሬ አየሩ በጣም ጥሩ ነው"],
    "und": ["", "😂😂", "2024", "https://example.org/a @someone"],
}


@pytest.mark.parametrize(("language", "posts"), POSTS.items())
def test_the_main_language_is_named(language, posts):
    assert list(map(language_of, posts)) == [language] * len(posts)


def test_a_long_post_is_not_judged_by_its_opening():
    opening, rest = "Thank you all for the kind words. " * 20, "Watoto wanacheza mpira uwanjani leo. " * 100
    assert language_of(opening + rest) == "sw"


@pytest.mark.parametrize("text", ["hahahahahahahaha", "HAHAHAHA omg", "ahahahahah ok", "noooooooooooo", "hehehehehehe"])
def test_laughter_and_drawn_out_words_are_no_foreign_language(text):
    assert language_of(text) in ("en", "und")


@pytest.mark.parametrize("text", ["I detest mornings", "Taxes disgust me", "I loathe landlords", "I detest Quakers"])
def test_a_short_post_of_rarer_english_words_is_english(text):
    assert language_of(text) == "en"
