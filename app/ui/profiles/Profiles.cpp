#include "ui/profiles/Profiles.h"

#include "ui/kit/Controls.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/Picker.h"
#include "ui/kit/TileButton.h"
#include "views/art/Canvas.h"
#include "views/art/Deck.h"
#include "views/art/TileArt.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lian {

/// A profile's name and picture, and whether it plays gently.
class PlayerDialog : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(PlayerDialog)

public:
    PlayerDialog(QWidget *parent, const QString &heading, const ProfileCard &card, bool isGentle)
        : Dialog(parent, heading, tr("Save"))
        , m_name(new QLineEdit(card.name))
        , m_pictures(new QButtonGroup(this))
        , m_gentle(new QCheckBox(tr("Gentle mode: large tiles, small boards and no clock")))
    {
        m_name->setMaxLength(ProfileCard::longestName);
        addForm()->addRow(tr("Name"), m_name);
        auto *grid = new QGridLayout;
        for (int picture = 0; picture < ProfileCard::pictureCount; ++picture) {
            auto *button = new QPushButton;
            button->setIcon(paintedIcon([picture](QPainter &painter, const QRectF &square) {
                paintPortrait(painter, square, picture);
            }));
            button->setIconSize({48, 48});
            button->setFixedSize(64, 64);
            button->setAccessibleName(Deck(TileSet::Animals).nameOf(picture + 1));
            button->setAutoDefault(false);
            addOption(*m_pictures, button, picture == card.picture, picture);
            grid->addWidget(button, picture / 6, picture % 6);
        }
        body()->addLayout(grid);
        m_gentle->setChecked(isGentle);
        body()->addWidget(m_gentle);
        connect(m_name, &QLineEdit::textChanged, this,
                [this] { setAcceptable(!name().isEmpty()); });
        setAcceptable(!name().isEmpty());
    }

    QString name() const { return m_name->text().simplified(); }
    int picture() const { return m_pictures->checkedId(); }
    bool isGentle() const { return m_gentle->isChecked(); }

private:
    QLineEdit *m_name;
    QButtonGroup *m_pictures;
    QCheckBox *m_gentle;
};

class RosterDialog : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(RosterDialog)

public:
    RosterDialog(QWidget *window, Roster &roster, Settings &settings)
        : Dialog(window, tr("Who is playing?"))
        , m_window(window)
        , m_roster(roster)
        , m_settings(settings)
    {
        auto *grid = new QGridLayout;
        body()->addLayout(grid);
        const int columns = roster.profiles().size() > 8 ? 4 : 2;
        const auto place = [&](TileButton *button) {
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        };
        for (const Roster::Id &id : roster.profiles())
            place(newProfileButton(id));
        auto *add = new TileButton([this](QPainter &painter, const QRectF &square) {
            paintGlyph(painter, grown(square, -4), Glyph::New,
                       palette().color(QPalette::Highlight));
        });
        add->setTexts(tr("New Player"), {});
        place(add);
        onClick(add, &RosterDialog::addPlayer);

        onClick(addButton(tr("Change…")), &RosterDialog::changePlayer);
        if (roster.profiles().size() > 1)
            onClick(addButton(tr("Delete %1…").arg(labelOf(roster.current()))),
                    &RosterDialog::deletePlayer);
        if (const std::optional<Roster::Id> deleted = roster.lastDeleted()) {
            onClick(addButton(tr("Bring Back %1").arg(labelOf(*deleted))),
                    &RosterDialog::restorePlayer);
        }
        m_current->setFocus();
        setNote(tr("Each player has their own games, stars, scores and settings."));
    }

private:
    TileButton *newProfileButton(const Roster::Id &id)
    {
        const ProfileCard card = m_roster.card(id);
        auto *button =
            new TileButton([picture = card.picture](QPainter &painter, const QRectF &square) {
                paintPortrait(painter, square, picture);
            });
        button->setTexts(nameOf(card), id == m_roster.current() ? tr("Playing now") : QString());
        if (id == m_roster.current())
            m_current = button;
        connect(button, &QPushButton::clicked, this, [this, id] {
            reject();
            m_roster.choose(id);
        });
        return button;
    }

    QString labelOf(const Roster::Id &id) const
    {
        return nameOf(m_roster.card(id)).replace(u'&', "&&");
    }

    QPushButton *addButton(const QString &text)
    {
        QPushButton *button = buttons()->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        return button;
    }

    /// This dialog closes first, so what follows must not keep it.
    void onClick(QPushButton *button, void (RosterDialog::*act)())
    {
        connect(button, &QPushButton::clicked, this, [this, act] {
            reject();
            (this->*act)();
        });
    }

    void addPlayer()
    {
        const auto picture =
            static_cast<int>(m_roster.profiles().size() % ProfileCard::pictureCount);
        auto *dialog = new PlayerDialog(m_window, tr("New Player"), {.picture = picture}, false);
        connect(dialog, &QDialog::accepted, m_window,
                [dialog, &roster = m_roster, &now = m_settings] {
                    const Roster::Id id = roster.add(dialog->name(), dialog->picture());
                    // What belongs to this household and its computer carries over.
                    Settings fresh(roster.settingsPathOf(id));
                    fresh.set(&Preferences::language, now->language);
                    fresh.set(&Preferences::colourScheme, now->colourScheme);
                    fresh.set(&Preferences::muted, now->muted);
                    fresh.set(&Preferences::volume, now->volume);
                    fresh.set(&Preferences::gentle, dialog->isGentle());
                    roster.choose(id);
                });
        dialog->open();
    }

    void changePlayer()
    {
        ProfileCard card = m_roster.card(m_roster.current());
        card.name = nameOf(card);
        auto *dialog = new PlayerDialog(m_window, card.name, card, m_settings->gentle);
        connect(dialog, &QDialog::accepted, m_window,
                [dialog, &roster = m_roster, &settings = m_settings] {
                    roster.describe(roster.current(), dialog->name(), dialog->picture());
                    settings.set(&Preferences::gentle, dialog->isGentle());
                });
        dialog->open();
    }

    void deletePlayer()
    {
        const Roster::Id id = m_roster.current();
        Dialog::confirm(m_window, tr("Delete %1?").arg(nameOf(m_roster.card(id))),
                        tr("Their games, stars and scores go with them. You can bring them back "
                           "from the list of players."),
                        tr("Delete"), [&roster = m_roster, id] { roster.remove(id); });
    }

    void restorePlayer()
    {
        m_roster.restore(*m_roster.lastDeleted());
        (new RosterDialog(m_window, m_roster, m_settings))->open();
    }

    QWidget *m_window;
    QWidget *m_current = nullptr;
    Roster &m_roster;
    Settings &m_settings;
};

QString nameOf(const ProfileCard &card)
{
    return card.name.isEmpty() ? RosterDialog::tr("Player") : card.name;
}

void addProfiles(Router &router, Roster &roster, Settings &settings)
{
    router.bindEntry(command::profiles,
                     [&] { (new RosterDialog(router.window(), roster, settings))->open(); });
}

} // namespace lian
