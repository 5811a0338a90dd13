#include "base/Translator.h"

#include <QTest>

using namespace lian;

class TranslatorTest : public QObject
{
    Q_OBJECT

private slots:
    void picksTheFirstLanguageItSpeaks()
    {
        QCOMPARE(bestLanguage({"zh-CN"}), Language::SimplifiedChinese);
        QCOMPARE(bestLanguage({"zh-SG"}), Language::SimplifiedChinese);
        QCOMPARE(bestLanguage({"zh-HK"}), Language::TraditionalChinese);
        QCOMPARE(bestLanguage({"zh-Hant"}), Language::TraditionalChinese);
        QCOMPARE(bestLanguage({"fr-FR", "ja-JP", "en"}), Language::Japanese);
        QCOMPARE(bestLanguage({"en-US", "zh-CN"}), Language::English);
        QCOMPARE(bestLanguage({"C"}), Language::English);
    }

    void translatesQtsOwnButtons()
    {
        const auto cancel = [] { return QCoreApplication::translate("QPlatformTheme", "Cancel"); };
        Translator translator(Language::SimplifiedChinese);
        QCOMPARE(cancel(), "取消");
        translator.setLanguage(Language::Japanese);
        QCOMPARE(cancel(), "キャンセル");
        translator.setLanguage(Language::English);
        QCOMPARE(cancel(), "Cancel");
    }
};

QTEST_GUILESS_MAIN(TranslatorTest)
#include "TranslatorTest.moc"
