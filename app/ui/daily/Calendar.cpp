#include "ui/daily/Calendar.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Dialog.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkTitles.h"
#include "views/art/Canvas.h"

#include <QAbstractItemView>
#include <QCalendarWidget>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QTextCharFormat>
#include <QVBoxLayout>

namespace lian {

class MonthView : public QCalendarWidget
{
public:
    MonthView(const HighScores &scores, QDate today)
        : m_scores(scores)
    {
        setMaximumDate(today);
        setSelectedDate(today);
        setNavigationBarVisible(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, {});
        setMinimumSize(430, 300);
    }

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override
    {
        painter->fillRect(rect, palette().base());
        if (date.month() != monthShown())
            return;
        const PainterState state(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF disc =
            squareAround(QRectF(rect).center(), std::min(rect.width(), rect.height()) - 9);
        const bool isCleared = m_scores.dailyResults.contains(date);
        if (isCleared)
            fillRounded(*painter, disc, disc.width() / 2, QColor(0xffc233));
        else if (m_scores.isDayDone(date)) // By its Gomoku puzzle.
            drawRing(*painter, grown(disc, -2), QPen(QColor(0xffc233), 3));
        if (date == selectedDate())
            drawRing(*painter, grown(disc, 2), QPen(palette().highlight(), 3));

        QFont number = font();
        number.setBold(isCleared);
        painter->setFont(number);
        const auto group = date > maximumDate() ? QPalette::Disabled : QPalette::Active;
        painter->setPen(isCleared ? QColor(0x5c3400) : palette().color(group, QPalette::Text));
        painter->drawText(disc, Qt::AlignCenter, QString::number(date.day()));
    }

private:
    const HighScores &m_scores;
};

class CalendarDialog : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(CalendarDialog)

public:
    CalendarDialog(Router &router, const HighScores &scores, QDate today, bool isGentle)
        : Dialog(router.window(), tr("Daily Boards"), tr("Play"))
        , m_scores(scores)
        , m_today(today)
        , m_isGentle(isGentle)
        , m_month(new MonthView(scores, today))
        , m_monthName(newLabel(TextStyle::Strong))
        , m_copy(buttons()->addButton(tr("Copy Result"), QDialogButtonBox::ResetRole))
    {
        auto *row = new QHBoxLayout;
        row->addWidget(newMonthButton(-1, "‹", tr("Previous month")));
        row->addWidget(m_monthName, 1);
        row->addWidget(newMonthButton(1, "›", tr("Next month")));
        m_monthName->setAlignment(Qt::AlignCenter);
        body()->addLayout(row);
        body()->addWidget(m_month, 1);
        m_month->setFocus();
        m_copy->setAutoDefault(false);

        connect(m_month, &QCalendarWidget::selectionChanged, this, &CalendarDialog::refresh);
        connect(m_month, &QCalendarWidget::currentPageChanged, this, &CalendarDialog::refresh);
        connect(m_month, &QCalendarWidget::activated, this, &QDialog::accept);
        connect(m_copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setText(report());
            m_copy->setText(tr("Copied"));
        });
        connect(this, &QDialog::accepted, &router,
                [this, &router] { router.open(PlayDaily{m_month->selectedDate()}); });
        refresh();
    }

private:
    QPushButton *newMonthButton(int months, const QString &sign, const QString &name)
    {
        auto *button = new QPushButton(sign);
        button->setAutoDefault(false);
        button->setAccessibleName(name);
        connect(button, &QPushButton::clicked, this, [this, months] {
            m_month->setSelectedDate(std::min(m_month->selectedDate().addMonths(months), m_today));
        });
        return button;
    }

    QString report() const
    {
        return LinkTitles::dailyReport(m_scores, m_month->selectedDate(), m_today, m_isGentle);
    }

    void refresh()
    {
        const bool isCleared = m_scores.dailyResults.contains(m_month->selectedDate());
        //: A format for QLocale::toString(): the month and its year.
        m_monthName->setText(QLocale().toString(
            QDate(m_month->yearShown(), m_month->monthShown(), 1), tr("MMMM yyyy")));
        m_copy->setText(tr("Copy Result"));
        m_copy->setEnabled(isCleared);
        const int streak = m_scores.dailyStreak(m_today);
        const QString result =
            isCleared ? LinkTitles::dailyResult(m_scores.dailyResults[m_month->selectedDate()],
                                                m_isGentle)
                      : tr("Not cleared yet. Any day can be caught up on.");
        m_month->findChild<QAbstractItemView *>()->setAccessibleName(m_monthName->text());
        Announcer::say(this, result); // A cleared day is only painted so.
        setNote(result + (streak > 1 ? u'\n' + LinkTitles::streak(streak) : QString()));
    }

    const HighScores &m_scores;
    QDate m_today;
    bool m_isGentle;
    MonthView *m_month;
    QLabel *m_monthName;
    QPushButton *m_copy;
};

void addCalendar(Router &router, const ScoreBook &scores, const Settings &settings,
                 const Environment &environment)
{
    const auto open = [&] {
        (new CalendarDialog(router, scores.highScores(), environment.dateTime().date(),
                            settings->gentle))
            ->open();
    };
    router.bindEntry(command::calendar, open);
    router.handle<ShowCalendar>([open](ShowCalendar) { open(); });
}

} // namespace lian
