#pragma once

#include <QStringList>
#include <QTranslator>

#include <array>

namespace lian {

enum class Language { System, English, SimplifiedChinese, TraditionalChinese, Japanese };

constexpr auto namesOf(Language)
{
    return std::array{"system", "en", "zh_CN", "zh_TW", "ja"};
}

/// The first of the user's languages, given as tags such as "zh-HK", that Lian speaks. Else
/// English.
Language bestLanguage(const QStringList &preferred);

/// Keeps Lian's and Qt's own translations installed for as long as it lives.
class Translator
{
public:
    /// Precondition: the application object exists.
    explicit Translator(Language language = Language::System);

    /// Takes effect at once: every widget gets a LanguageChange event.
    void setLanguage(Language language);

    /// The language in use, which is never System.
    Language language() const { return m_language; }

private:
    Language m_language = Language::System;
    QTranslator m_lian;
    QTranslator m_qt;
};

} // namespace lian
