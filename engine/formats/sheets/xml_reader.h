#pragma once

#include "engine/formats/sheets/zip_archive.h"

#include <exception>

struct XML_ParserStruct;

namespace tabscope {

/// An opening tag. Names come without their namespace prefix, which writers choose freely.
struct XmlTag {
    std::string_view name;
    const char** attributes = nullptr;

    /// Empty if the tag lacks the attribute.
    std::string_view operator[](std::string_view attribute) const;
    int integer(std::string_view attribute, int fallback) const;
};

/// Streams one XML part of an archive through three hooks, which may throw.
class XmlReader {
public:
    XmlReader(const Archive& archive, const std::string& part);
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    virtual ~XmlReader();

    /// Parses one more block, and says whether there may be another.
    bool advance();
    void readAll();
    double parsedShare() const { return bytes_->progress(); }

protected:
    virtual void open(const XmlTag& tag) = 0;
    virtual void close(std::string_view /*name*/) {}
    virtual void text(std::string_view /*characters*/) {}

    /// Of the element that a hook is about. The root's is 1.
    int depth() const { return depth_; }
    /// Throws an Error that calls the workbook damaged.
    void require(bool sound) const;

private:
    /// Exceptions must not pass through the C parser, so they wait here.
    template <class Call>
    static void guarded(void* reader, const Call& call);

    std::string name_;
    std::unique_ptr<ByteSource> bytes_;
    XML_ParserStruct* parser_;
    std::string block_;
    std::exception_ptr failure_;
    bool more_ = true;
    int depth_ = 0;
    std::size_t bytesInTag_ = 0; ///< Parsed since a hook was last called.
};

/// Throws an Error if the cell grows past the limit.
void appendToCell(std::string& cell, std::string_view characters);

} // namespace tabscope
