#include "core/io/mesh/mtl.h"

#include "core/base/limits.h"
#include "core/io/mesh/tokens.h"

#include <QFileInfo>

namespace pipelens {
namespace {

/// Names may hold a '#', so only one that stands alone begins a comment.
std::string_view withoutComment(std::string_view name) {
    name = name.substr(0, std::min(name.find(" # "), name.find("\t# ")));
    return name.substr(0, name.find_last_not_of(" \t") + 1);
}

QString writtenName(std::string_view name) {
    return QString::fromUtf8(name.data(), qsizetype(name.size()));
}

std::string lowerCaseName(std::string_view name) {
    return QByteArray(name.data(), qsizetype(name.size())).toLower().toStdString();
}

/// Reads up to three numbers. Those left out keep their value.
Vec3 optionalNumbers(Tokens& tokens, Vec3 values) {
    for (int axis = 0; axis < 3; ++axis) {
        Tokens ahead = tokens;
        const std::optional<double> value = spelledNumber(ahead.word());
        if (!value)
            break;
        values[axis] = *value;
        tokens = ahead;
    }
    return usableOrZero(values);
}

/// Reads the options before a map's file name, such as "-s 2 2 -clamp on".
void readMapOptions(Tokens& tokens, ObjPaint& paint) {
    constexpr std::array<std::string_view, 10> takeOneWord{"-blendu", "-blendv",    "-cc",      "-clamp",
                                                           "-bm",     "-boost",     "-imfchan", "-texres",
                                                           "-type",   "-colorspace"};
    while (true) {
        Tokens ahead = tokens;
        const std::string option = lowerCaseName(ahead.word());
        if (option == "-s")
            paint.uvScale = optionalNumbers(ahead, Vec3(1));
        else if (option == "-o")
            paint.uvOffset = optionalNumbers(ahead, Vec3(0));
        else if (option == "-t" || option == "-mm")
            optionalNumbers(ahead, Vec3(0));
        else if (std::ranges::count(takeOneWord, option) > 0)
            ahead.word();
        else
            return;
        tokens = ahead;
    }
}

} // namespace

void MaterialLibrary::load(std::string_view names) {
    constexpr std::size_t mostLibraries = 1000;
    const QString written = writtenName(withoutComment(names));
    if (written.isEmpty() || namesSeen_.size() >= mostLibraries || !namesSeen_.insert(written).second)
        return;
    const QStringList words = written.simplified().split(' ');
    const auto isLibrary = [](const QString& word) {
        return word.endsWith(".mtl", Qt::CaseInsensitive) || word.endsWith(".mtl\"", Qt::CaseInsensitive);
    };
    if (words.size() > 1 && std::ranges::all_of(words, isLibrary)) {
        for (const QString& word : words)
            load(word.toStdString());
    } else {
        loadFile(resolvePath(written, reading_.folder(), reading_.loading()));
    }
}

void MaterialLibrary::loadFile(const QString& path) {
    Loading& loading = reading_.loading();
    const qsizetype filesBefore = loading.filesRead.size();
    const std::size_t materialsBefore = materials_.size();
    const Result<QByteArray> bytes = readFile(path, limits::sceneFileBytes, loading);
    if (!bytes) {
        complete_ = false;
        reading_.warnAboutFile(bytes.problem());
        return;
    }
    QByteArray text = asUtf8(*bytes);
    tidyText(text);
    joinContinuedLines(text);
    parse(text, path);
    // What holds no materials must not be embedded and passed on: it could be any private file.
    if (materials_.size() == materialsBefore && !path.endsWith(".mtl", Qt::CaseInsensitive))
        loading.filesRead.resize(filesBefore);
}

void MaterialLibrary::parse(const QByteArray& text, const QString& path) {
    const QFileInfo file(path);
    Material beforeFirstName;
    Material* material = &beforeFirstName;
    for (Tokens tokens(text); tokens.more(); tokens.skipLine()) {
        const std::string_view keyword = tokens.word();
        if (isKeyword(keyword, "newmtl")) {
            const std::string name(withoutComment(tokens.restOfLine()));
            nameOfLowerCase_.emplace(lowerCaseName(name), name);
            material = &(materials_[name] = {.folder = file.path()});
        } else if (isKeyword(keyword, "kd")) {
            if (Tokens ahead = tokens; isKeyword(ahead.word(), "xyz"))
                tokens = ahead;
            if (const std::optional<double> red = spelledNumber(Tokens(tokens).word()))
                material->diffuse = optionalNumbers(tokens, Vec3(*red));
            else
                reading_.warnAboutFile({.cause = causes::unexpected(tokens.word()),
                                        .file = file.fileName().toStdString() + " (Kd)"});
        } else if (isKeyword(keyword, "map_kd")) {
            readMapOptions(tokens, material->paint);
            material->map = writtenName(withoutComment(tokens.restOfLine()));
        }
    }
}

std::optional<ObjPaint> MaterialLibrary::paint(std::string_view name) {
    name = withoutComment(name);
    auto found = materials_.find(name);
    if (found == materials_.end()) {
        const auto alike = nameOfLowerCase_.find(lowerCaseName(name));
        if (alike == nameOfLowerCase_.end()) {
            // Blender writes these names for faces without a material.
            if (complete_ && !name.empty() && name != "(null)" && name != "None")
                reading_.warn(Text::tr("the material “%1” is not defined").arg(excerpt(name)));
            return std::nullopt;
        }
        found = materials_.find(alike->second);
    }

    Material& material = found->second;
    std::optional<Vec3> diffuse = material.diffuse;
    if (diffuse && std::max({diffuse->r, diffuse->g, diffuse->b}) > 10) // less is a colour that is too bright
        *diffuse /= 255.0;
    ObjPaint result = material.paint;
    if (!material.map.isEmpty()) {
        // Maya and others write Kd 0 0 0 to mean that the map gives the colour.
        if (diffuse == Vec3(0))
            diffuse.reset();
        if (const std::optional<Index> texture = reading_.textureFromFile(material.map, material.folder)) {
            result.texture = *texture;
            diffuse = diffuse.value_or(Vec3(1));
        }
    }
    if (diffuse)
        result.color = Rgba::of(*diffuse);
    return result;
}

} // namespace pipelens
