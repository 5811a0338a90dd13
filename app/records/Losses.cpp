#include "records/Losses.h"

#include "records/Decoder.h"
#include "records/Readers.h"
#include "records/RenLib.h"
#include "records/SgfReader.h"
#include "records/SgfScanner.h"
#include "text/RecordText.h"

#include <set>
#include <unordered_map>

namespace lian::records {

namespace {

using namespace gomoku;

/// Whether the value only describes the file, which a writer does afresh.
bool isAboutTheFile(const SgfScanner &scanner)
{
    const QString &name = scanner.property();
    return name == u"FF" || name == u"CA" || (name == u"AP" && scanner.raw().startsWith(u"Lian:"));
}

/// An empty comment or name. Other empty values, such as DO[], are marks.
bool isBlank(const SgfScanner &scanner)
{
    static const QStringList texts{"", "C", "PB", "PW", "EV", "DT", "RE", "RU", "AB", "AW"};
    return scanner.raw().isEmpty() && texts.contains(scanner.property());
}

/// The same for each way of spelling it.
std::string meaningOf(const SgfScanner &scanner)
{
    const QString &name = scanner.property();
    if (name == u"RU")
        return scanner.raw().toString().toLower().toStdString();
    const bool isPass = (name == u"B" || name == u"W") && scanner.raw().isEmpty();
    return isPass ? "tt" : scanner.text();
}

/// Calls `visit` with each value that says something, as "NAME[text".
template <typename Visit>
void forEachValue(SgfScanner &scanner, Visit visit)
{
    using Token = SgfScanner::Token;
    while (scanner.seekGame()) {
        int depth = 0;
        do {
            const Token token = scanner.next();
            if (token == Token::End)
                return;
            depth += (token == Token::Open ? 1 : 0) - (token == Token::Close ? 1 : 0);
            if (token != Token::Value || isBlank(scanner) || isAboutTheFile(scanner))
                continue;
            visit(scanner.property().toStdString() + '[' + meaningOf(scanner));
        } while (depth > 0);
    }
}

/// It compares the two texts, and so needs no list of what the reader keeps.
QString lossFromSgf(const Text &original, const Text &rewritten)
{
    std::unordered_map<std::string, int> unmatched;
    SgfScanner written(rewritten);
    forEachValue(written, [&](const std::string &value) { ++unmatched[value]; });

    std::set<QString> lost;
    SgfScanner scanner(original);
    forEachValue(scanner, [&](const std::string &value) {
        if (const auto twin = unmatched.find(value); twin == unmatched.end() || --twin->second < 0)
            lost.insert(scanner.property());
    });

    QStringList losses;
    if (lost.erase(QString()) > 0 || scanner.hasSkippedText())
        losses << RecordText::describe(RewriteLoss::Notes);
    if (!lost.empty())
        losses << RecordText::lostProperties({lost.begin(), lost.end()});
    return losses.join(u' ');
}

QString omissionFromRenLib(std::span<const Record> games)
{
    const Record &record = games.front();
    bool hasProperties = renlib::losesProperties(record.tree.properties(NodeId::Root), true);
    record.tree.walk(
        [&](NodeId node) {
            hasProperties =
                hasProperties || renlib::losesProperties(record.tree.properties(node), false);
            return !hasProperties;
        },
        [](NodeId) {});

    using enum RecordPart;
    QList<RecordPart> parts;
    for (const auto &[part, isThere] : std::initializer_list<std::pair<RecordPart, bool>>{
             {OtherGames, games.size() > 1},
             {Names, !record.black.empty() || !record.white.empty()},
             {Event, !record.event.empty()},
             {Date, !record.date.empty()},
             {Result, record.result || !record.wording.result.empty() || record.stopsAfter},
             {Opening, record.openingMoves > 0 || record.opening != OpeningLog()
                           || !record.wording.rule.empty()},
             {Rule, record.rule != gomoku::Rule::Renju},
             {OtherProperties, hasProperties}}) {
        if (isThere)
            parts << part;
    }
    return parts.isEmpty() ? QString() : RecordText::leftOut("lib", parts);
}

QString lossFromRenLib(const QByteArray &bytes, const QString &encoding)
{
    const auto set = isRenLib(bytes, true) ? read(bytes, {"lib", encoding})
                                           : RecordText::describe(RewriteLoss::Details);
    if (!set)
        return RecordText::describe(RewriteLoss::Details);
    if (set->notices.isEmpty())
        return {};
    const bool isMisread = set->notices.front().kind == Notice::Kind::Encoding;
    return isMisread ? set->notices.front().text : RecordText::describe(RewriteLoss::Moves);
}

} // namespace

QString omissionFrom(Format format, std::span<const Record> games)
{
    if (format == Format::Sgf)
        return {};
    if (format == Format::Lib)
        return omissionFromRenLib(games);

    const Record &record = games.front();
    const GameTree &tree = record.tree;
    std::size_t moves = 0;
    bool hasComment = !tree.comment(NodeId::Root).empty();
    bool hasProperties = !tree.properties(NodeId::Root).empty();
    tree.walk(
        [&](NodeId node) {
            ++moves;
            hasComment = hasComment || !tree.comment(node).empty();
            hasProperties = hasProperties || !tree.properties(node).empty();
            return true;
        },
        [](NodeId) {});

    QList<RecordPart> parts;
    const auto omit = [&parts](RecordPart part, bool isThere) {
        if (isThere)
            parts << part;
    };
    omit(RecordPart::OtherGames, games.size() > 1);
    omit(RecordPart::Variations, moves > record.mainLine().size());
    omit(RecordPart::Comments, hasComment);
    omit(RecordPart::Event, !record.event.empty());
    omit(RecordPart::Date, !record.date.empty());
    omit(RecordPart::Result,
         !record.wording.result.empty()
             || (record.result && record.result != resultOf(record.stateAt(record.lineEnd()))));
    omit(RecordPart::Opening, record.openingMoves > 0 || record.opening.opening != Opening::Free
                                  || !record.wording.rule.empty());
    omit(RecordPart::Rule,
         record.rule != Rule::Freestyle && record.black.empty() && record.white.empty());
    omit(RecordPart::Properties, hasProperties);
    return parts.isEmpty() ? QString() : RecordText::leftOut("psq", parts);
}

QString lossOnRewriting(const QByteArray &bytes, Format format, const Rewriting &how)
{
    if (format == Format::Lib)
        return lossFromRenLib(bytes, how.encoding);
    Decoder decoder(declaredEncoding(bytes));
    const Text original = decoder.decode(bytes);
    if (!isAscii(bytes) && (!decoder.isUtf8() || decoder.notice()))
        return RecordText::describe(RewriteLoss::Encoding);

    const auto set = read(bytes);
    if (!set || (format == Format::Sgf) != isSgf(original.characters))
        return RecordText::describe(RewriteLoss::Details);
    if (set->games.size() > 1 && !how.keepsEveryGame)
        return RecordText::describe(RewriteLoss::OtherGames);
    if (std::ranges::count(set->notices, Notice::Kind::MovesMissing, &Notice::kind) > 0)
        return RecordText::describe(RewriteLoss::Moves);

    const auto written = write(set->games, format);
    const Text rewritten{written ? QString::fromUtf8(*written) : QString()};
    if (format == Format::Sgf)
        return lossFromSgf(original, rewritten);
    return original.characters.simplified() == rewritten.characters.simplified()
               ? QString()
               : RecordText::describe(RewriteLoss::Details);
}

} // namespace lian::records
