#include "ui/paint/builtin_textures.h"

#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>

#include <cstring>

namespace pipelens {
namespace {

constexpr const char* earthResource = ":/textures/earth.jpg";

TexturePtr textureFromPicture(const QImage& picture) {
    const QImage bytes = picture.convertToFormat(QImage::Format_RGBA8888);
    Image image{{bytes.width(), bytes.height()}, {}};
    image.pixels.resize(std::size_t(image.size.x) * image.size.y);
    std::memcpy(static_cast<void*>(image.pixels.data()), bytes.constBits(), bytes.sizeInBytes());
    return makeTexture(std::move(image));
}

/// 8×8 squares. The dark ones grow redder with u and greener with v, so that a flip shows.
TexturePtr checkerTexture() {
    constexpr int side = 256, square = 32;
    Image image{{side, side}, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Size cell(x / square, (side - 1 - y) / square);
            const Vec3 dark(0.08 + 0.09 * cell.x, 0.08 + 0.06 * cell.y, 0.32);
            image.pixels.push_back(Rgba::of((cell.x + cell.y) % 2 == 0 ? dark : Vec3(0.97)));
        }
    }
    return makeTexture(std::move(image));
}

QString compassLabel(int degrees, QChar positive, QChar negative) {
    const QString number = QString::number(std::abs(degrees)) + QChar(0xB0);
    return degrees == 0 ? number : number + (degrees > 0 ? positive : negative);
}

/// Equirectangular, like the Earth: north at the top, longitude 0 in the middle, east to the right.
TexturePtr latitudeLongitudeTexture() {
    QImage picture(1024, 512, QImage::Format_RGB32);
    const auto at = [&](double longitude, double latitude) {
        return QPointF((longitude + 180) / 360 * picture.width(), (90 - latitude) / 180 * picture.height());
    };
    QPainter painter(&picture);
    for (int west = -180; west < 180; west += 30) {
        for (int north = 90; north > -90; north -= 30) {
            const int saturation = (north > 0 ? 50 : 105) + ((west + north) % 60 == 0 ? 25 : 0);
            painter.fillRect(QRectF(at(west, north), at(west + 30, north - 30)).toAlignedRect(),
                             QColor::fromHsv(west + 180, saturation, 250));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink(0x1b2330);
    const auto graticule = [&](int degrees) {
        return degrees == 0 ? QPen(QColor(0xc01818), 4) : QPen(ink, 1.5);
    };
    for (int longitude = -180; longitude <= 180; longitude += 30) {
        painter.setPen(graticule(longitude));
        painter.drawLine(at(longitude, 90), at(longitude, -90));
    }
    for (int latitude = -60; latitude <= 60; latitude += 30) {
        painter.setPen(graticule(latitude));
        painter.drawLine(at(-180, latitude), at(180, latitude));
    }

    // Commands that only print numbers run without fonts.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        QFont font;
        font.setPixelSize(20);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(ink);
        for (int longitude = -180; longitude < 180; longitude += 30) {
            painter.drawText(at(longitude, 0) + QPointF(5, 24), compassLabel(longitude, u'E', u'W'));
            for (int latitude = -60; longitude % 90 == 0 && latitude <= 60; latitude += 30)
                painter.drawText(at(longitude, latitude) + QPointF(5, -7),
                                 compassLabel(latitude, u'N', u'S'));
        }
    }
    painter.end();
    return textureFromPicture(picture);
}

} // namespace

bool hasEarthPicture() {
    return QFile::exists(earthResource);
}

TexturePtr builtinTexture(TextureKind kind) {
    if (kind == TextureKind::Checker) {
        static const TexturePtr checker = checkerTexture();
        return checker;
    }
    if (kind == TextureKind::Earth && hasEarthPicture()) {
        static const TexturePtr earth = textureFromPicture(QImage(earthResource));
        return earth;
    }
    if (kind == TextureKind::Earth || kind == TextureKind::Map) {
        static const TexturePtr map = latitudeLongitudeTexture();
        return map;
    }
    return nullptr;
}

} // namespace pipelens
