import pytest

from bot.core.zones import read_zone
from tests.support.hall import refused


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("Europe/Paris", ("paris", "France", "Lyon, France", "Lille (France)", "heure de Paris")),
        ("Europe/Brussels", ("Bruxelles", "Belgique", "Belgium", "« Europe/Brussels »")),
        ("Europe/Zurich", ("Genève", "Suisse", "Lausanne, Switzerland")),
        ("Europe/London", ("Londres", "UK", "London time", "Royaume-Uni")),
        ("Europe/Lisbon", ("Lisbonne",)),
        ("Africa/Algiers", ("Alger", "Algérie")),
        ("Indian/Reunion", ("La Réunion", "Reunion")),
        ("America/Toronto", ("Québec", "Montréal, Québec")),
        ("Canada/Eastern", ("Canada/Eastern",)),
        ("UTC", ("utc", "GMT")),
    ],
)
def test_a_zone_is_read_by_its_city_or_its_country(zone, spellings):
    assert {each: read_zone(each) for each in spellings} == dict.fromkeys(spellings, zone)


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("unknown_zone", ("", "Lyon", "Paris, Texas", "WEST", "GMT+2", "Etc/GMT+2")),
        ("several_zones", ("Canada", "États-Unis")),
    ],
)
async def test_a_zone_is_never_guessed(key, spellings):
    for each in spellings:
        async with refused(f"tables.{key}"):
            read_zone(each)
