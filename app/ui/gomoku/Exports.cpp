#include "ui/gomoku/Exports.h"

#include "gomoku/Notation.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/Picture.h"

#include <QBuffer>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace lian {

class DiagramDialog : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(DiagramDialog)

public:
    DiagramDialog(QWidget *parent, Handout handout)
        : Dialog(parent, tr("Export Diagram"), tr("Save…"))
        , m_handout(std::move(handout))
        , m_preview(new Picture([this](QPainter &painter, const QRectF &area) {
            const QImage image = m_handout.image();
            QRectF fitted({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(area.center());
            painter.drawImage(fitted,
                              image.scaled((fitted.size() * devicePixelRatioF()).toSize(),
                                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }))
        , m_copy(buttons()->addButton(tr("Copy"), QDialogButtonBox::ActionRole))
    {
        m_handout.font = font();
        m_preview->setMinimumSize(360, 360);
        auto *choices = new QVBoxLayout;
        addSwitch(choices, tr("Black and white"), m_handout.isPlain);
        addSwitch(choices, tr("Move numbers"), m_handout.hasNumbers);
        addSwitch(choices, tr("Labels and shapes"), m_handout.hasMarks);
        addSwitch(choices, tr("Crop to the stones"), m_handout.isCropped);
        choices->addStretch();
        auto *row = new QHBoxLayout;
        row->setSpacing(16);
        row->addWidget(m_preview, 1);
        row->addLayout(choices);
        body()->addLayout(row, 1);

        auto *caption = new QLineEdit;
        caption->setMaxLength(200);
        caption->setPlaceholderText(tr("Caption"));
        caption->setAccessibleName(caption->placeholderText());
        body()->addWidget(caption);
        connect(caption, &QLineEdit::textChanged, this, [this](const QString &text) {
            m_handout.caption = text.trimmed();
            onEdited();
        });
        m_copy->setAutoDefault(false);
        connect(m_copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setImage(m_handout.image());
            m_copy->setText(tr("Copied"));
        });
    }

    const Handout &handout() const { return m_handout; }

private:
    void addSwitch(QLayout *column, const QString &label, bool &value)
    {
        auto *box = new QCheckBox(label);
        box->setChecked(value);
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, &value](bool isOn) {
            value = isOn;
            onEdited();
        });
    }

    void onEdited()
    {
        m_copy->setText(tr("Copy"));
        m_preview->update();
    }

    Handout m_handout;
    Picture *m_preview;
    QPushButton *m_copy;
};

void exportDiagram(QWidget *parent, const Handout &handout,
                   const std::function<void(const SaveFlow::Source &)> &save)
{
    auto *dialog = new DiagramDialog(parent, handout);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, save] {
        const auto encode = [diagram = dialog->handout()](const QString &suffix) {
            if (suffix == u"pdf")
                return Savable::Content{diagram.pdf()};
            QBuffer png;
            diagram.image().save(&png, "PNG");
            return Savable::Content{png.data()};
        };
        save([encode] { return Savable{.suffixes = {"png", "pdf"}, .encode = encode}; });
    });
    dialog->open();
}

void copyMoves(const gomoku::GameState &state)
{
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(gomoku::formatMoves(state.moves(), state.rules().size)));
}

} // namespace lian
