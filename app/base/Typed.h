#pragma once

#include <QString>

namespace lian {

/// What a Chinese or Japanese input method types for letters, digits, spaces and punctuation, as a
/// plain keyboard would have typed it. Never for a name or a comment.
inline QString asTyped(const QString &text)
{
    // Unicode normalisation does not convert these two.
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').replace(u'、', u',');
}

} // namespace lian
