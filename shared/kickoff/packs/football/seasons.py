"""A season is named by the year in which it begins, on 1 July."""

from datetime import date


def season_of(day: date) -> int:
    return day.year - (day.month < 7)


def last_day(season: int) -> date:
    return date(season + 1, 6, 30)


def spelt(season: int, separator: str = "/") -> str:
    return f"{season}{separator}{(season + 1) % 100:02}"
