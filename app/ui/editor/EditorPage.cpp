#include "ui/editor/EditorPage.h"

#include "text/LinkText.h"
#include "ui/editor/Editor.h"
#include "ui/editor/LevelOptionsDialog.h"
#include "ui/editor/LevelOptionsModel.h"
#include "ui/frame/Words.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/ListView.h"
#include "ui/kit/Picker.h"
#include "ui/kit/look/Icons.h"
#include "ui/link/LinkTitles.h"
#include "views/art/Canvas.h"

#include <QButtonGroup>
#include <QFileInfo>
#include <QGridLayout>

using lian::link::Cell;

namespace lian {

namespace {

constexpr std::array<std::pair<Cell, const char *>, 7> brushes{{
    {Cell::blank(), QT_TRANSLATE_NOOP("lian::EditorPage", "Tile")},
    {Cell::wall(), QT_TRANSLATE_NOOP("lian::EditorPage", "Wall")},
    {Cell::key(), QT_TRANSLATE_NOOP("lian::EditorPage", "Key")},
    {Cell::lock(), QT_TRANSLATE_NOOP("lian::EditorPage", "Lock")},
    {Cell::blank().with(link::Trait::Ice), QT_TRANSLATE_NOOP("lian::EditorPage", "Ice")},
    {Cell::blank().with(link::Trait::FaceDown), QT_TRANSLATE_NOOP("lian::EditorPage", "Face Down")},
    {Cell::blank().with(link::Trait::Clock), QT_TRANSLATE_NOOP("lian::EditorPage", "Clock Tile")},
}};

} // namespace

EditorPage::EditorPage(Router &router, LevelEditor &editor, const Settings &settings)
    : BoardPage(router)
    , m_editor(editor)
    , m_saving(this)
    , m_display(settings, editor)
    , m_view(m_display.view())
    , m_heading(new HeadingCard)
    , m_options(new ListView(new LevelOptionsModel(editor)))
{
    m_view->setShowsEmptyCells(true);
    m_options->setHeaderHidden(true);
    layOut(m_view, {m_heading, newToolCard()}, m_options->onCard());

    bind(command::newGame, {.run = [this] { afterAsking([this] { m_editor.clear(); }); },
                            .text = [] { return tr("&New Level"); }});
    bind(command::save, {[this] { m_saving.save(source()); }});
    bind(command::saveAs, {[this] { m_saving.saveAs(source()); }});
    bindUndo(editor);

    const auto beginStroke = [this](Point point, Cell cell) {
        m_stroke = cell;
        m_editor.beginStroke();
        m_editor.paint(point, cell);
    };
    // A stroke that starts on what the brush paints rubs it out instead.
    connect(m_view, &GridView::cellActivated, this, [this, beginStroke](Point point) {
        beginStroke(point, m_editor.layout().cells[point] == m_brush ? Cell() : m_brush);
    });
    connect(m_view, &GridView::cellInspected, this,
            [beginStroke](Point point) { beginStroke(point, {}); });
    connect(m_view, &GridView::cellDragged, this,
            [this](Point point) { m_editor.paint(point, m_stroke); });
    connect(&m_editor, &LevelEditor::changed, this, &EditorPage::refreshIfShown);
    connect(&m_saving, &SaveFlow::saved, &router, &Router::noteFileUsed);
    connect(this, &Page::suspended, &editor, [&editor] {
        if (editor.isModified())
            editor.keepDraft();
    });
}

QWidget *EditorPage::newToolCard()
{
    auto *card = new Card;
    auto *layout = new QGridLayout(card);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(6);
    auto *group = new QButtonGroup(card);
    for (int index = 0; index < std::ssize(brushes); ++index) {
        const auto &[brush, name] = brushes[index];
        QPushButton *button = newButton();
        addOption(*group, button, brush == m_brush);
        button->setIconSize({22, 22});
        button->setIcon(paintedIcon([cell = brush](QPainter &painter, const QRectF &square) {
            paintCell(painter, square.adjusted(1, 0, -1, 0), Deck(), cell);
        }));
        translateWith(button, [button, text = name] { button->setText(tr(text)); });
        connect(button, &QPushButton::toggled, this, [this, cell = brush](bool on) {
            if (on)
                m_brush = cell;
        });
        layout->addWidget(button, index / 2, index % 2);
    }
    return card;
}

QString EditorPage::title() const
{
    return Words::joined({tr("Level Editor"), levelName()});
}

CommandGroups EditorPage::tools() const
{
    return {{command::newGame, command::open, command::save}, {command::undo, command::redo}};
}

void EditorPage::open(const link::Layout &layout, const Origin &origin)
{
    afterAsking([this, layout, origin] { m_editor.open(layout, origin); });
}

void EditorPage::afterAsking(const std::function<void()> &replace)
{
    if (m_editor.isModified())
        m_saving.askAboutChanges(tr("This level has changes that are not in a file."), source(),
                                 replace);
    else
        replace();
}

void EditorPage::editOptions()
{
    auto *dialog = new LevelOptionsDialog(m_editor.layout(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_editor.setLayout(dialog->level()); });
    dialog->open();
}

QString EditorPage::levelName() const
{
    if (!m_editor.layout().name.empty())
        return QString::fromStdString(m_editor.layout().name).left(LinkTitles::longestName);
    return m_editor.path().isEmpty() ? tr("Untitled")
                                     : QFileInfo(m_editor.path()).completeBaseName();
}

void EditorPage::showEvent(QShowEvent *event)
{
    m_editor.check();
    BoardPage::showEvent(event);
}

void EditorPage::refresh()
{
    const link::Layout &level = m_editor.layout();
    m_display.refresh(level.edge);

    const QString file =
        m_editor.isModified() ? tr("Not saved") : QFileInfo(m_editor.path()).fileName();
    m_heading->setTexts(levelName(),
                        Words::joined({tr("%n tile(s)", nullptr, level.tileCount()), file}));
    m_options->setAccessibleName(tr("Options"));
    // The last answer stays up while the dealer works, or every stroke would flicker.
    if (!m_editor.isChecking())
        setMessage(message());
}

Message EditorPage::message()
{
    const Choice options{tr("Options…"), [this] { editOptions(); }};
    if (m_editor.layout().tileCount() == 0) {
        return {.text = tr("Click or drag to draw tiles and walls. The right button rubs out."),
                .choices = {options},
                .areChoicesEqual = true};
    }
    if (m_editor.problem()) {
        return {tr("Cannot be dealt yet"),
                LinkText::describe(*m_editor.problem()),
                Card::Tone::Warning,
                {options},
                true};
    }
    return {
        tr("Ready to play"),
        {},
        Card::Tone::Accent,
        {{tr("Try It"), [this] { router().open(PlayLayout{m_editor.layout(), LinkMode::Trial}); }},
         options}};
}

} // namespace lian
