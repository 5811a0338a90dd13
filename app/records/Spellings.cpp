#include "records/Spellings.h"

#include "base/Typed.h"

#include <QRegularExpression>

namespace lian::records {

namespace {

using namespace gomoku;

/// No rule or result is longer. This also bounds the time that a regular expression takes.
QString plainWords(QStringView text)
{
    constexpr qsizetype longest = 100;
    return asTyped(text.trimmed().left(longest).toString()).toLower().simplified();
}

const QRegularExpression &renjuOpenings()
{
    static const QRegularExpression names(
        R"(\brif\b|soosyrv|taraguchi|tarannikov|yamaguchi|sakata|jonsson)"
        "|山口|索索夫|塔拉|坂田|五手[两兩二n]打|タラグチ|ソーソロフ");
    return names;
}

} // namespace

std::optional<Rule> ruleNamedIn(QStringView text)
{
    // The numbers are those of the Gomocup protocol. The first that matches counts.
    static const std::vector<std::pair<QRegularExpression, Rule>> spellings{
        {QRegularExpression(R"(^8$|caro.*(overline|6\+))"), Rule::CaroOverline},
        {QRegularExpression("^9$|caro"), Rule::Caro},
        {QRegularExpression(
             "^0$|^free$|free.?style|fastgame|[无無非不]禁|[没沒]有?禁|自由|禁じ?手(なし|無)"),
         Rule::Freestyle},
        {QRegularExpression("^4$|renju|classic|[连連]珠|禁"), Rule::Renju},
        {renjuOpenings(), Rule::Renju},
        {QRegularExpression("^1$|standard|exact|gomoku|标准|標準"), Rule::Standard},
    };
    // "Non-renju" says only what the rule is not.
    static const QRegularExpression denial(
        R"(\b(non|(no|not|without)(?=[ _-]))[ _-]?(free.?style|[a-z]+)|(非|不是)([连連]珠|[标標][准準]|自由))");
    const QString words = plainWords(text).remove(denial);
    for (const auto &[spelling, rule] : spellings) {
        if (words.contains(spelling))
            return rule;
    }
    return std::nullopt;
}

bool takeRule(Record &record, QStringView text)
{
    static const QRegularExpression otherOpenings(R"(swap|\bpro\b|交[换換])");
    const std::optional<Rule> rule = ruleNamedIn(text);
    if (!rule)
        return false;
    const QString words = plainWords(text);
    record.rule = *rule;
    record.wording.rule = words.contains(renjuOpenings()) || words.contains(otherOpenings)
                              ? text.trimmed().toString().toStdString()
                              : std::string();
    return true;
}

std::optional<RecordResult> resultNamedIn(QStringView text)
{
    static const QRegularExpression draw(
        R"(^(0|=|d|(1.2|0[.,]5)( ?[-:–] ?(1.2|0[.,]5))?)$|draw|jigo|\btie\b|和|平局|引き?分|満局)");
    static const QRegularExpression black(R"(^(b\b|black|1 ?[-:–] ?0|[黑黒先]))");
    static const QRegularExpression white(R"(^(w\b|white|0 ?[-:–] ?1|[白后後]))");
    static const QRegularExpression victory(R"(\+|\bw[io]n|[胜勝]|^\d)");
    static const QRegularExpression defeat("los[et]|resign|[负負败敗]|认输|認輸|投了");
    static const QRegularExpression resignation(R"(\+r|resign|认输|認輸|投了|中[盘盤押])");
    static const QRegularExpression time(R"(\+t|time|超[时時]|時間)");

    const QString words = plainWords(text);
    if (words.contains(draw))
        return RecordResult{};
    if (!words.contains(black) && !words.contains(white))
        return std::nullopt;

    const Stone named = words.contains(black) ? Stone::Black : Stone::White;
    const bool hasLost = words.contains(defeat) && !words.contains(victory);
    using By = RecordResult::By;
    return RecordResult{hasLost ? opposite(named) : named, words.contains(resignation)
                                                               ? By::Resignation
                                                           : words.contains(time) ? By::Time
                                                                                  : By::Play};
}

} // namespace lian::records
