#include "base/Translator.h"

#include "core/Names.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lian {
namespace {

void install(QTranslator &translator, const QString &file, const QString &folder)
{
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(file, folder))
        QCoreApplication::installTranslator(&translator);
}

/// The languages that the user reads, the preferred one first.
QStringList displayLanguages()
{
#ifdef Q_OS_WIN // There Qt's list begins with the regional format.
    std::array<wchar_t, 1024> names{};
    ULONG count = 0;
    ULONG length = names.size();
    if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length))
        return {};
    return QString::fromWCharArray(names.data(), length).split(QChar::Null, Qt::SkipEmptyParts);
#else
    return QLocale::system().uiLanguages();
#endif
}

} // namespace

Language bestLanguage(const QStringList &preferred)
{
    for (const QString &tag : preferred) {
        const QLocale locale(tag);
        if (locale.language() == QLocale::English)
            return Language::English;
        if (locale.language() == QLocale::Japanese)
            return Language::Japanese;
        // By script, not by name, so that Hong Kong, Macau and Singapore are served too.
        if (locale.language() == QLocale::Chinese) {
            return locale.script() == QLocale::TraditionalHanScript ? Language::TraditionalChinese
                                                                    : Language::SimplifiedChinese;
        }
    }
    return Language::English;
}

Translator::Translator(Language language)
{
    setLanguage(language);
}

void Translator::setLanguage(Language language)
{
    const Language system = bestLanguage(displayLanguages());
    if (language == Language::System)
        language = system;
    if (language == m_language)
        return;
    m_language = language;

    const QString name = QString::fromUtf8(QByteArrayView(nameOf(language)));
    QLocale::setDefault(language == system ? QLocale::system() : QLocale(name));
    install(m_qt, "qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_lian, "lian_" + name, ":/translations");
}

} // namespace lian
