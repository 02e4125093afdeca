import pytest

from tests.roster_writing import messages, units_in, written


@pytest.mark.parametrize(
    ("codec", "names"),
    [
        ("cp1251", "Разведчики,Стража ворот"),
        ("cp1251", "Орки"),
        ("cp1251", "Танк Т-34,Її гвардія"),
        ("koi8_r", "Разведчики,Стража ворот"),
        ("cp866", "Разведчики,Стража ворот"),
        ("cp1250", "Żołnierze,Straż bramy"),
        ("cp1250", "Střelci,Těžká pěchota"),
        ("cp1253", "Ανιχνευτές,Φρουρά"),
        ("cp1254", "Kapı Muhafızı,Keşifçi"),
        ("cp1255", "סיירים,משמר השער"),
        ("cp932", "偵察兵,門の衛兵"),
        ("gb2312", "侦察兵,大门守卫"),
        ("euc_kr", "정찰병,문지기"),
        ("mac_roman", "Éclaireurs,Jäger"),
        ("cp850", "Légion,Jäger"),
    ],
)
def test_another_code_page_is_read_with_a_warning(tmp_path, codec, names):
    text = "name,might\n" + "".join(f"{name},1\n" for name in names.split(","))
    path = written(tmp_path / "a.csv", text.encode(codec))
    assert [unit["name"] for unit in units_in(path)] == names.split(",")
    assert "the file is not UTF-8" in messages(path, "warning")[0]


@pytest.mark.parametrize(
    "names",
    [
        "Éclaireurs,Garde à pied",
        "Jäger,Größe",
        "Señores,¡Olé!",
        "Bjørn’s “lads” – £5",
        "Jäger,Señor,Bjørn,Éowyn",
    ],
)
def test_western_text_stays_western(tmp_path, names):
    text = "name,might\n" + "".join(f"{name},1\n" for name in names.split(","))
    path = written(tmp_path / "a.csv", text.encode("cp1252"))
    assert [unit["name"] for unit in units_in(path)] == names.split(",")
