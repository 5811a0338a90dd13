#include "ui/network/TermsDialog.h"

#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/RuleRows.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picker.h"
#include "ui/link/BattleRows.h"
#include "ui/network/NetworkText.h"

#include <QFormLayout>

namespace lian {

net::Terms usualTerms(const Preferences &preferences, net::Contest contest)
{
    const GomokuOptions &gomoku = preferences.gomoku;
    const LinkOptions &link = preferences.link;
    net::Terms terms{contest,
                     net::Role::Host,
                     gomoku.rules,
                     gomoku.clock,
                     gomoku.increment,
                     gomoku.takeBacks,
                     fromName<link::Preset>(nameOf(link.difficulty)).value_or(link::Preset::Normal),
                     link.shift,
                     link.edge};
    if (terms.isBattle()) {
        terms.battle = link.battle.terms(preferences.gentle);
        terms.rivals = link.battle.strength;
        terms.map = link.battle.map;
    }
    return terms;
}

TermsDialog::TermsDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
                         const Preferences &preferences, const net::Terms &terms)
    : Dialog(parent, heading, acceptLabel)
    , m_choices(preferences)
    , m_terms(terms)
    , m_form(addForm())
    , m_order(new QComboBox)
{
    using enum net::Contest;
    GomokuOptions &gomoku = m_choices.gomoku;
    std::tie(gomoku.rules, gomoku.clock, gomoku.increment, gomoku.takeBacks) =
        std::tie(terms.rules, terms.clock, terms.increment, terms.takeBacks);
    if (terms.isBattle())
        m_choices.link.battle = {terms.battle.seats - 1, terms.rivals, terms.battle.hasTeams,
                                 terms.battle.hasItems, terms.map};

    m_form->addRow(tr("Game"), newButtonPicker(m_terms.contest, NetworkText::name,
                                               [this] { showRowsOfGame(); }));
    const auto addRowsFor = [this](std::initializer_list<net::Contest> contests, const auto &add) {
        const int first = m_form->rowCount();
        add();
        for (int row = first; row < m_form->rowCount(); ++row) {
            for (const net::Contest contest : contests)
                m_fields[contest] << m_form->itemAt(row, QFormLayout::FieldRole)->widget();
        }
    };
    m_order->addItems({tr("You"), tr("Your guest")});
    m_order->setCurrentIndex(terms.first == net::Role::Host ? 0 : 1);
    addRowsFor({Gomoku, LinkTurns}, [this] { m_form->addRow(tr("First player"), m_order); });
    addRowsFor({Gomoku}, [this] { RuleRows::add(m_form, m_choices.gomoku, [] {}); });
    addRowsFor({LinkRace, LinkTurns}, [this] {
        m_form->addRow(tr("Difficulty"), newButtonPicker(m_terms.preset, Words::name, [] {}));
        m_form->addRow(tr("Edge"), newButtonPicker(m_terms.edge, Words::name, [] {}));
        m_form->addRow(tr("Shift"), newListPicker(m_terms.shift, LinkText::name, [] {}));
    });
    addRowsFor({LinkBattle}, [this] {
        BattleRows::add(m_form, m_choices.link.battle, [] {});
        m_form->addRow(QString(),
                       newLabel(TextStyle::Quiet,
                                tr("Computers of that strength take the seats that stay empty.")));
    });
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    showRowsOfGame();
}

net::Terms TermsDialog::terms() const
{
    net::Terms terms = usualTerms(m_choices, m_terms.contest);
    terms.first = m_order->currentIndex() == 0 ? net::Role::Host : net::Role::Guest;
    terms.preset = m_terms.preset;
    terms.shift = m_terms.shift;
    terms.edge = m_terms.edge;
    return terms;
}

void TermsDialog::showRowsOfGame()
{
    const QList<QWidget *> wanted = m_fields.at(m_terms.contest);
    for (const auto &[contest, fields] : m_fields) {
        for (QWidget *field : fields)
            m_form->setRowVisible(field, wanted.contains(field));
    }
}

} // namespace lian
