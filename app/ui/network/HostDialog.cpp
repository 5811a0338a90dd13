#include "ui/network/HostDialog.h"

#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/RuleRows.h"
#include "ui/kit/Picker.h"
#include "ui/network/NetworkText.h"

#include <QFormLayout>
#include <QLineEdit>

namespace lian {

net::Terms usualTerms(const Preferences &preferences, net::Contest contest)
{
    const GomokuOptions &gomoku = preferences.gomoku;
    const LinkOptions &link = preferences.link;
    return {contest,
            net::Role::Host,
            gomoku.rules,
            gomoku.clock,
            gomoku.increment,
            gomoku.takeBacks,
            fromName<link::Preset>(nameOf(link.difficulty)).value_or(link::Preset::Normal),
            link.shift,
            link.edge};
}

HostDialog::HostDialog(const Preferences &preferences, const QString &name, quint16 port,
                       QWidget *parent)
    : Dialog(parent, tr("Host a Game"), tr("Host"))
    , m_choices(preferences)
    , m_terms(usualTerms(preferences, preferences.lastGame == GameKind::Link
                                          ? net::Contest::LinkRace
                                          : net::Contest::Gomoku))
    , m_port(port)
    , m_form(addForm())
    , m_name(new QLineEdit(name))
    , m_order(new QComboBox)
{
    m_name->setMaxLength(net::maxNameLength);
    m_order->addItems({tr("You"), tr("Your guest")});
    auto *row = new QHBoxLayout;
    QSpinBox *portBox = newNumberPicker(m_port, std::min(m_port, 1024), 65535, [] {});
    portBox->setPrefix(tr("Port") + u' ');
    portBox->setAccessibleName(tr("Port"));
    m_name->setAccessibleName(tr("Your name"));
    row->addWidget(m_name, 1);
    row->addWidget(portBox);
    m_form->addRow(tr("Your name"), row);
    m_form->addRow(tr("Game"),
                   newButtonPicker(m_terms.contest, NetworkText::name, [this] { refresh(); }));
    m_form->addRow(tr("First player"), m_order);

    m_firstGomokuRow = m_form->rowCount();
    RuleRows::add(m_form, m_choices.gomoku, [] {});
    m_firstLinkRow = m_form->rowCount();
    m_form->addRow(tr("Difficulty"), newButtonPicker(m_terms.preset, Words::name, [] {}));
    m_form->addRow(tr("Edge"), newButtonPicker(m_terms.edge, Words::name, [] {}));
    m_form->addRow(tr("Shift"), newListPicker(m_terms.shift, LinkText::name, [] {}));

    layout()->setSizeConstraint(QLayout::SetFixedSize);
    refresh();
}

net::SavedRoom HostDialog::room() const
{
    net::Terms terms = usualTerms(m_choices, m_terms.contest);
    terms.first = m_order->currentIndex() == 0 ? net::Role::Host : net::Role::Guest;
    terms.preset = m_terms.preset;
    terms.shift = m_terms.shift;
    terms.edge = m_terms.edge;
    return {.name = m_name->text(), .port = static_cast<quint16>(m_port), .round = {terms}};
}

void HostDialog::refresh()
{
    const bool isGomoku = m_terms.contest == net::Contest::Gomoku;
    m_form->setRowVisible(m_order, m_terms.contest != net::Contest::LinkRace);
    for (int row = m_firstGomokuRow; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, isGomoku == (row < m_firstLinkRow));
}

} // namespace lian
