#include "core/teach/homework.h"

#include "core/pipeline/facing.h"
#include "core/teach/stage_values.h"

namespace pipelens {
namespace {

/// A few dozen roundings of a float, or π to six digits.
constexpr double floatNoise = 4e-6;

/// What a pipeline gives for an entry, and how far a program that works in floats may be from it.
struct Expected {
    std::optional<double> value;
    double slack = 0;
    bool eitherWay = false; ///< so close to w = 0 that floats cannot tell whether there is a value

    [[nodiscard]] bool admits(const Claim& claim) const {
        if (claim.kind == Claim::Kind::Blank || eitherWay)
            return true;
        if (claim.kind == Claim::Kind::NoValue || !value)
            return claim.kind == Claim::Kind::NoValue && !value;
        return std::abs(claim.value - *value) <= 0.999 * claim.unit + slack;
    }
};

/// How large the terms are that each coordinate of matrix · v is summed from. A float's zero is seldom exact,
/// so a row that has any entry is charged a little for all of them.
Vec4 termSizes(const Mat4& matrix, const Vec4& sizes) {
    Vec4 result;
    for (int row = 0; row < 4; ++row) {
        const Vec4 entries = glm::abs(rowOf(matrix, row));
        result[row] = glm::dot(entries, sizes) + 0.1 * glm::length(Vec3(entries)) * glm::length(Vec3(sizes));
    }
    return result;
}

/// However few digits are written, a number has to say something: 0 does not stand for all of NDC.
Claim withinReason(Claim claim, const Quantity& quantity) {
    const double size = std::abs(claim.value);
    const double loosest = quantity.inPixels() ? std::max(1.0, size / 20) : size < 10 ? 0.06 : size / 20;
    claim.unit = float(std::min<double>(claim.unit, loosest));
    return claim;
}

/// One pipeline's answers, row by row.
class AnswerKey {
public:
    AnswerKey(const Attempt& attempt, const Homework& homework)
        : attempt_(attempt), homework_(homework), chain_(attempt.chain()) {}

    /// Calls `visit(column, entry, expected)` for the row's entries until it returns false.
    template <class Visit>
    bool visitRow(std::size_t row, Visit visit) {
        const Homework::Row& subject = homework_.rows[row];
        const Claim* claims = &homework_.claims[row * homework_.columns.size()];
        const bool ofVertex = homework_.columns[0].kind == Quantity::Kind::Coordinate;
        if (ofVertex)
            trace(subject, claims);
        for (std::size_t column = 0; column < homework_.columns.size(); ++column) {
            const Quantity& quantity = homework_.columns[column];
            const Claim claim = withinReason(claims[column], quantity);
            const Expected expected = ofVertex ? coordinate(quantity, claim) : verdict(quantity, subject);
            if (!visit(quantity, claim, expected))
                return false;
        }
        return true;
    }

    /// Whether every entry up to a quantity's stage is what this pipeline gives.
    bool gives(const std::optional<Quantity>& upTo, std::size_t tryFirst) {
        const auto admitted = [&](const Quantity& quantity, const Claim& claim, const Expected& expected) {
            return (upTo && std::tie(quantity.kind, quantity.stage) > std::tie(upTo->kind, upTo->stage)) ||
                   expected.admits(claim);
        };
        bool same = visitRow(tryFirst, admitted);
        for (std::size_t row = 0; same && row < homework_.rows.size(); ++row)
            same = visitRow(row, admitted);
        return same;
    }

private:
    void trace(const Homework::Row& subject, const Claim* claims) {
        object_ = subject.object;
        trace_ = traceVertex(chain_, object_,
                             attempt_.scene.objects[object_].mesh->data().positions[subject.number]);
        sizes_[0] = glm::abs(trace_.model);
        sizes_[1] = termSizes(chain_.models[object_], sizes_[0]);
        sizes_[2] = termSizes(chain_.view, sizes_[1]);
        sizes_[3] = termSizes(chain_.projection, sizes_[2]);
        const Vec4 ndc = glm::abs(valueAt(trace_, Stage::Ndc).value_or(Vec4(0)));
        sizes_[4] = (sizes_[3] + ndc * sizes_[3].w) / std::max(std::abs(trace_.clip.w), 1e-300);
        sizes_[4].w = 1;
        for (int axis = 0; axis < 3; ++axis)
            sizes_[5][axis] = glm::dot(glm::abs(rowOf(chain_.viewport, axis)), sizes_[4]);

        written_.fill(Vec4(0, 0, 0, 1));
        writtenCount_.fill(0);
        for (std::size_t column = 0; column < homework_.columns.size(); ++column) {
            const Quantity& quantity = homework_.columns[column];
            written_[std::size_t(quantity.stage)][quantity.axis] = claims[column].value;
            writtenCount_[std::size_t(quantity.stage)] += claims[column].kind == Claim::Kind::Number;
        }
    }

    /// Work by hand goes on from the rounded numbers of the stage before.
    [[nodiscard]] std::optional<Vec4> carriedOn(Stage stage) const {
        const auto before = std::size_t(stage) - 1;
        if (stage == Stage::Model || writtenCount_[before] < coordinateCount(Stage(before)))
            return std::nullopt;
        if (stage != Stage::Ndc)
            return std::array{chain_.models[object_], chain_.view, chain_.projection, Mat4(1),
                              chain_.viewport}[before] *
                   written_[before];
        const auto ndc = chain_.steps.divide(written_[before]);
        return ndc ? std::optional(point(*ndc)) : std::nullopt;
    }

    /// How far a number after the divide is from the middle of the picture, where its edge is 1.
    [[nodiscard]] double outFromMiddle(const Quantity& quantity, double value) const {
        const int axis = quantity.axis;
        return std::abs(quantity.stage == Stage::Ndc
                            ? value
                            : (value - chain_.viewport[3][axis]) / chain_.viewport[axis][axis]);
    }

    /// Floats can lose every digit, as of a mesh far from the origin. That is no reason to call the result
    /// right.
    [[nodiscard]] double mostSlack(const Quantity& quantity, double value) const {
        if (quantity.stage <= Stage::Clip)
            return std::max(0.01, floatNoise * std::abs(value));
        const double inNdc = std::max(0.002, (outFromMiddle(quantity, value) - 1) / 20);
        return quantity.stage == Stage::Ndc ? inNdc
                                            : inNdc * std::abs(chain_.viewport[quantity.axis][quantity.axis]);
    }

    /// Where floats cannot tell w from 0, the divide gives nothing or something huge, unless it is 0 / 0.
    [[nodiscard]] bool lostInTheDivide(const Quantity& quantity, const Claim& claim) const {
        const auto lost = [&](int axis) {
            return std::abs(trace_.clip[axis]) <= std::min(0.01, floatNoise * sizes_[3][axis]);
        };
        return quantity.stage > Stage::Clip && attempt_.scene.camera.projection == Projection::Perspective &&
               lost(3) &&
               (claim.kind != Claim::Kind::Number || lost(quantity.axis) ||
                outFromMiddle(quantity, claim.value) > 100);
    }

    [[nodiscard]] Expected coordinate(const Quantity& quantity, const Claim& claim) const {
        Expected expected{.eitherWay = lostInTheDivide(quantity, claim)};
        if (const auto value = valueAt(trace_, quantity.stage)) {
            expected.value = (*value)[quantity.axis];
            expected.slack = std::min(floatNoise * sizes_[std::size_t(quantity.stage)][quantity.axis],
                                      mostSlack(quantity, *expected.value));
        }
        if (expected.value && !expected.admits(claim)) {
            if (const auto carried = carriedOn(quantity.stage)) {
                if (const Expected other{(*carried)[quantity.axis], expected.slack}; other.admits(claim))
                    return other;
            }
        }
        return expected;
    }

    Expected verdict(const Quantity& quantity, const Homework::Row& subject) {
        if (!judge_ || object_ != subject.object)
            judge_.emplace(attempt_.scene, chain_, object_ = subject.object);
        const Verdict face = (*judge_)(subject.number);
        if (quantity.kind == Quantity::Kind::Nz)
            return {face.nz, 10 * floatNoise};
        if (quantity.kind == Quantity::Kind::Zz)
            return {face.zz, 10 * floatNoise * (1 + std::abs(face.zz))};
        const Facing byNz = face.nz > 0.0 ? Facing::Front : Facing::Back;
        // A program that only knows front and back may call the others what it likes.
        return {double(attempt_.facingByNz && face.nz ? byNz : face.facing), 0,
                face.facing > Facing::Back || (attempt_.facingByNz && face.nz == 0.0)};
    }

    const Attempt& attempt_;
    const Homework& homework_;
    Chain chain_;
    std::size_t object_ = 0;
    VertexTrace trace_;
    std::array<Vec4, 6> sizes_{};
    std::array<Vec4, 6> written_{};
    std::array<int, 6> writtenCount_{};
    std::optional<FaceJudge> judge_;
};

/// The aspect ratio that would stretch x as the entries do: the one that best fits the stage that differs.
std::optional<double> fittedAspect(const Attempt& right, const Homework& homework, const Quantity& first) {
    if (first.axis != 0 || first.stage < Stage::Clip)
        return std::nullopt;
    const double centre = first.stage == Stage::Screen ? right.scene.viewport.x / 2.0 : 0;
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
    AnswerKey key(right, homework);
    for (std::size_t row = 0; row < homework.rows.size(); ++row) {
        key.visitRow(row, [&](const Quantity& quantity, const Claim& claim, const Expected& expected) {
            if (quantity.axis != 0 || quantity.stage != first.stage || claim.kind != Claim::Kind::Number)
                return true;
            if (const double x = expected.value.value_or(centre) - centre; x != 0) {
                const double doubt = (claim.unit / 2 + expected.slack) / std::abs(x);
                least = std::max(least, (claim.value - centre) / x - doubt);
                most = std::min(most, (claim.value - centre) / x + doubt);
            }
            return true;
        });
    }
    // Any one number is some multiple of the right one, so it takes several rows to mean anything.
    if (homework.rows.size() < 3 || least <= 0 || !std::isfinite(most))
        return std::nullopt;
    return right.scene.aspect() / ((least + most) / 2);
}

void findCauses(Marking& marking, const Attempt& right, const Homework& homework, std::size_t wrongRow) {
    const Quantity first = marking.first->quantity;
    std::vector<Suspect> suspects = suspectsFor(right.scene);
    if (const auto aspect = fittedAspect(right, homework, first))
        suspects.push_back(aspectSuspect(*aspect));
    const auto explains = [&](std::initializer_list<const Suspect*> made,
                              const std::optional<Quantity>& upTo) {
        Attempt attempt = right;
        for (const Suspect* suspect : made)
            suspect->make(attempt);
        return AnswerKey(attempt, homework).gives(upTo, wrongRow);
    };

    std::vector<const Suspect*> partial;
    for (const Suspect& suspect : suspects) {
        if (!explains({&suspect}, first))
            continue;
        if (!explains({&suspect}, {}))
            partial.push_back(&suspect);
        else if (marking.causes.empty())
            marking.causes = {suspect};
        else if (suspect.mistake != marking.causes[0].mistake &&
                 std::ranges::count(marking.alike, suspect.mistake, &Suspect::mistake) == 0)
            marking.alike.push_back(suspect);
    }
    marking.explainsAll = true;
    if (!marking.causes.empty())
        return;

    // Two mistakes fit by chance too easily where there are only a few numbers.
    std::vector<const Suspect*> earlier = partial;
    for (int plain = 0; partial.empty() && plain < mistakeCount && marking.wrong >= 8; ++plain)
        earlier.push_back(&suspects[std::size_t(plain)]);
    for (const Suspect* one : earlier) {
        for (const Suspect& other : suspects) {
            if (other.mistake != one->mistake && explains({one, &other}, {})) {
                marking.causes = {*one, other};
                return;
            }
        }
    }
    marking.explainsAll = false;
    if (!partial.empty())
        marking.causes = {*partial[0]};
}

Text claimText(const Quantity& quantity, const std::optional<double>& value) {
    if (!value)
        return Text::tr("no value");
    return quantity.kind == Quantity::Kind::Facing ? facingTitle(Facing(int(*value)))
                                                   : Text::verbatim(shortNumber(*value));
}

} // namespace

std::string Quantity::group() const {
    return std::array{stageKey(stage), "nz", "zz", "facing"}[std::size_t(kind)];
}

std::string Quantity::name() const {
    return kind == Kind::Coordinate ? group() + '_' + "xyzw"[axis] : group();
}

Marking mark(const Scene& scene, const Homework& homework) {
    const Attempt right{scene};
    AnswerKey key(right, homework);
    Marking marking;
    std::size_t wrongRow = 0;
    for (std::size_t row = 0; row < homework.rows.size() && !homework.columns.empty(); ++row) {
        key.visitRow(row, [&](const Quantity& quantity, const Claim& claim, const Expected& expected) {
            marking.blank += claim.kind == Claim::Kind::Blank && expected.value;
            marking.compared += claim.kind == Claim::Kind::Number && !expected.eitherWay;
            if (expected.admits(claim))
                return true;
            marking.compared += claim.kind == Claim::Kind::NoValue;
            ++marking.wrong;
            if (!marking.first || quantity < marking.first->quantity) {
                const bool given = claim.kind == Claim::Kind::Number;
                marking.first = {quantity, homework.rows[row],
                                 given ? std::optional(claim.value) : std::nullopt, expected.value};
                wrongRow = row;
            }
            return true;
        });
    }
    if (marking.first)
        findCauses(marking, right, homework, wrongRow);
    return marking;
}

std::vector<Text> report(const Scene& scene, const Homework& homework, const Marking& marking) {
    std::vector<Text> lines;
    if (marking.first) {
        const auto& [quantity, row, given, right] = *marking.first;
        lines.push_back(Text::tr("The first stage that differs is %1.").arg(quantity.group()));
        const Text subject =
            quantity.kind == Quantity::Kind::Coordinate ? Text::tr("vertex %1") : Text::tr("face %1");
        lines.push_back(Text::tr("Line %1, %2 of “%3”: %4 is %5, but should be %6.")
                            .arg(row.line)
                            .arg(subject.arg(row.number))
                            .arg(scene.objects[row.object].name)
                            .arg(quantity.name())
                            .arg(claimText(quantity, given))
                            .arg(claimText(quantity, right)));
        for (const Suspect& cause : marking.causes)
            lines.push_back(Text::tr("Likely mistake: %1").arg(cause.describe()));
        for (const Suspect& other : marking.alike)
            lines.push_back(Text::tr("This gives the same numbers: %1").arg(other.describe()));
        if (marking.causes.empty())
            lines.push_back(Text::tr("No known mistake explains these numbers."));
        else if (!marking.explainsAll)
            lines.push_back(Text::tr("That explains this stage. Something else goes wrong later."));
        lines.push_back(Text::tr("Numbers that differ: %1 of %2.").arg(marking.wrong).arg(marking.compared));
    } else if (marking.agrees()) {
        lines.push_back(
            Text::tr("The numbers agree, within their rounding. Compared: %1.").arg(marking.compared));
    }
    if (marking.blank > 0)
        lines.push_back(Text::tr("Empty cells, which were not compared: %1.").arg(marking.blank));
    lines.insert(lines.end(), homework.notes.begin(), homework.notes.end());
    return lines;
}

} // namespace pipelens
