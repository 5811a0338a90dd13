#pragma once

#include "storage/Settings.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/Picture.h"

namespace lian {

/// The rules of both games, in a few illustrated paragraphs each.
class HelpDialog : public Dialog
{
    Q_OBJECT

public:
    HelpDialog(const Preferences &preferences, GameKind game, QWidget *parent);

private:
    struct Topic
    {
        QString heading;
        QString text;
        Picture::Paint picture; ///< May be empty.
    };

    std::vector<Topic> linkTopics(TileSet set) const;
    static std::vector<Topic> gomokuTopics(BoardSkin skin);
    static Topic keyboardTopic();
    static QWidget *newSheet(const std::vector<Topic> &topics);

    GameKind m_game;
};

} // namespace lian
