#include "ui/analysis/GamePicker.h"

#include "text/RecordText.h"
#include "ui/frame/Words.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QVBoxLayout>

#include <numeric>

using namespace lian::gomoku;

namespace lian {
namespace {

enum Column { Number, BlackPlayer, WhitePlayer, EventName, PlayedOn, Ending, Length, ColumnCount };

QString cellText(const Record &record, int column)
{
    const auto line = [](const std::string &text) {
        constexpr std::size_t longest = 200;
        return QString::fromStdString(text.substr(0, longest)).simplified();
    };
    if (column == Ending)
        return record.result ? RecordText::result(*record.result) : line(record.wording.result);
    constexpr std::array fields{&Record::black, &Record::white, &Record::event, &Record::date};
    return line(record.*fields[column - BlackPlayer]);
}

/// Numbers within it compare by their value, so that 2011-9 comes before 2011-10.
QString sortKeyOf(const QString &text)
{
    constexpr int digits = 10;
    QString key;
    QString number;
    for (const QChar letter : QString(text.toCaseFolded() + u' ')) {
        if (letter.isDigit())
            number += letter;
        else
            key += (number.isEmpty() ? QString()
                                     : std::exchange(number, {}).rightJustified(digits, u'0'))
                   + letter;
    }
    return key;
}

QList<int> rowsOf(const std::vector<SharedRecord> &games, const GamePicker::Listing &listing,
                  const std::stop_token &stop)
{
    struct Row
    {
        QString text;
        std::size_t number = 0;
        int game = 0;
    };
    const QStringList wanted = listing.words.simplified().split(u' ', Qt::SkipEmptyParts);
    const int column = listing.sortColumn;
    std::vector<Row> rows;
    for (int game = 0; game < std::ssize(games) && !stop.stop_requested(); ++game) {
        const Record &record = *games[game];
        QString all;
        for (int each = BlackPlayer; !wanted.isEmpty() && each <= Ending; ++each)
            all += cellText(record, each) + u' ';
        if (!std::ranges::all_of(wanted, [&all](const QString &word) {
                return all.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        rows.push_back(
            {column == Number || column == Length ? QString() : sortKeyOf(cellText(record, column)),
             column == Length ? record.mainLine().size() : game, game});
    }
    std::ranges::stable_sort(rows, {},
                             [](const Row &row) { return std::tie(row.text, row.number); });
    if (listing.order == Qt::DescendingOrder)
        std::ranges::reverse(rows);
    QList<int> order;
    order.reserve(std::ssize(rows));
    std::ranges::transform(rows, std::back_inserter(order), &Row::game);
    return order;
}

} // namespace

class GamesModel final : public QAbstractTableModel
{
public:
    GamesModel(const std::vector<SharedRecord> &games, QObject *parent)
        : QAbstractTableModel(parent)
        , m_games(games)
    {
    }

    void setRows(const QList<int> &rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        const int game = m_rows[index.row()];
        if (index.column() == Number || index.column() == Length)
            return index.column() == Number ? game + 1
                                            : static_cast<int>(m_games[game]->mainLine().size());
        return cellText(*m_games[game], index.column());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{"#",
                           Words::name(Stone::Black),
                           Words::name(Stone::White),
                           GamePicker::tr("Event"),
                           GamePicker::tr("Date"),
                           GamePicker::tr("Result"),
                           GamePicker::tr("Length")}
            .value(section);
    }

private:
    const std::vector<SharedRecord> &m_games;
    QList<int> m_rows;
};

GamePicker::GamePicker(QWidget *parent, const std::vector<SharedRecord> &games, Listing listing,
                       int current)
    : Dialog(parent, tr("Choose a Game"), tr("Open"))
    , m_games(std::make_shared<const std::vector<SharedRecord>>(games))
    , m_listing(std::move(listing))
    , m_current(current)
    , m_model(new GamesModel(*m_games, this))
    , m_search(new QLineEdit(m_listing.words))
    , m_table(new QTableView)
{
    m_search->setPlaceholderText(tr("Find a player, an event or a date"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);

    m_table->setAccessibleName(tr("Choose a Game"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView *header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(m_listing.sortColumn, m_listing.order);
    for (int column = 0; const int width : {58, 130, 130, 0, 100, 170, 76})
        header->resizeSection(column++, width);
    header->setSectionResizeMode(EventName, QHeaderView::Stretch);

    connect(m_search, &QLineEdit::textChanged, this, &GamePicker::relist);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &GamePicker::relist);
    connect(m_table, &QTableView::doubleClicked, this, &QDialog::accept);
    body()->addWidget(m_search);
    body()->addWidget(m_table, 1);

    if (m_listing.games.isEmpty()) {
        m_listing.games.resize(std::ssize(games));
        std::iota(m_listing.games.begin(), m_listing.games.end(), 0);
    }
    showRows(m_listing.games);
    m_search->setFocus();
    resize(QSize(900, 560).boundedTo(parent->size()));
}

int GamePicker::game() const
{
    return m_listing.games.at(std::max(m_table->currentIndex().row(), 0));
}

void GamePicker::relist()
{
    m_listing.words = m_search->text();
    m_listing.sortColumn = m_table->horizontalHeader()->sortIndicatorSection();
    m_listing.order = m_table->horizontalHeader()->sortIndicatorOrder();
    m_current = -1;
    m_lister.run([games = m_games, listing = m_listing](
                     const std::stop_token &stop) { return rowsOf(*games, listing, stop); },
                 std::bind_front(&GamePicker::showRows, this));
}

void GamePicker::showRows(const QList<int> &games)
{
    m_listing.games = games;
    m_model->setRows(games);
    m_table->setCurrentIndex(
        m_model->index(std::max(static_cast<int>(games.indexOf(m_current)), 0), 0));
    const QString count = tr("%Ln game(s)", nullptr, static_cast<int>(games.size()));
    games.isEmpty() ? setObjection(count) : setNote(count);
}

} // namespace lian
