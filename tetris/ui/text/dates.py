"""How dates are written. A language's catalog also sets the order of day, month and year."""

from datetime import date

from tetris.engine.text.words import tr, tr_as

_MONTHS = (
    tr("January"), tr("February"), tr("March"), tr("April"), tr("May"), tr("June"),
    tr("July"), tr("August"), tr("September"), tr("October"), tr("November"), tr("December"),
)  # fmt: skip
WEEKDAYS = (tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun"))


def day_text(day: date) -> str:
    year, month, number = day.isoformat()[:10].split("-")
    return tr_as("date", "{year}-{month}-{day}", year=year, month=month, day=number)


def month_text(day: date) -> str:
    return tr_as("date", "{month} {year}", month=_MONTHS[day.month - 1], year=str(day.year))
