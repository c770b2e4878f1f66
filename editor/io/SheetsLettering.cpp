#include "editor/io/SheetsLettering.h"

#include <QHash>
#include <QTransform>

namespace inkfrost {
namespace {

constexpr double kGlyphHeight = 8, kGlyphGap = 2.4, kBlankWidth = 2;

/// Pairs of digits are points, x right and y down. A space lifts the pen, and `~` marks a curve's control point.
QPainterPath glyphPath(std::string_view strokes) {
    QPainterPath path;
    const auto take = [&strokes] {
        const QPointF point(strokes[0] - '0', strokes[1] - '0');
        strokes.remove_prefix(2);
        return point;
    };
    while (!strokes.empty()) {
        const char mark = strokes.front();
        if (mark == ' ' || mark == '~') strokes.remove_prefix(1);
        const QPointF point = take();
        if (mark == '~')
            path.quadTo(point, take());
        else if (mark == ' ' || path.elementCount() == 0)
            path.moveTo(point);
        else
            path.lineTo(point);
    }
    return path;
}

} // namespace

QPainterPath lettering(const QString& text, double height) {
    // clang-format off
    static const QHash<char16_t, const char*> kGlyphs{
        {'A', "083068 1656"}, {'B', "24~5456~5838080030~5052~542404"}, {'C', "61~5030~0004~0838~5867"},
        {'D', "000828~6864~602000"}, {'E', "50000858 0444"}, {'F', "500008 0444"},
        {'G', "61~5030~0004~0838~686434"}, {'H', "0008 5058 0454"}, {'I', "0008"}, {'J', "4046~4828~0806"},
        {'K', "0008 5005 2358"}, {'L', "000858"}, {'M', "0800356068"}, {'N', "08005850"},
        {'O', "30~0004~0838~6864~6030"}, {'P', "080030~5052~552505"}, {'Q', "30~0004~0838~6864~6030 4668"},
        {'R', "080030~5052~542404 2458"}, {'S', "51~4030~0002~0324~5556~5828~1807"}, {'T', "0060 3038"},
        {'U', "0005~0838~686560"}, {'V', "003860"}, {'W', "0028426880"}, {'X', "0068 6008"}, {'Y', "003460 3438"},
        {'Z', "00500858"}, {'0', "20~0004~0828~4844~4020"}, {'1', "022028"}, {'2', "02~0020~4042~43250848"},
        {'3', "01~1020~4042~4424~4446~4828~1807"}, {'4', "48400656"}, {'5', "401004~1323~4345~4828~1807"},
        {'6', "30~0105~0828~4846~4323~0305"}, {'7', "004018"}, {'9', "18~4743~4020~0002~0525~4543"},
        {'8', "24~0402~0020~4042~4424~0406~0828~4846~4424"}, {'-', "0434"}, {u'°', "10~0001~0212~2221~2010"}};
    // clang-format on
    QPainterPath line;
    double x = 0;
    for (const QChar letter : text.toUpper()) {
        const QPainterPath glyph = glyphPath(kGlyphs.value(letter.unicode(), ""));
        line.addPath(glyph.translated(x, 0));
        x += (glyph.isEmpty() ? kBlankWidth : glyph.boundingRect().right()) + kGlyphGap;
    }
    const double scale = height / kGlyphHeight;
    return QTransform::fromScale(scale, scale).map(line.translated((kGlyphGap - x) / 2, -kGlyphHeight / 2));
}

} // namespace inkfrost
