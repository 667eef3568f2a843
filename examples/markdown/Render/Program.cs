// Renders Markdown from standard input as HTML, through goldmark. In the folder above:
//
//     go mod download
//     gosharp convert github.com/yuin/goldmark -o converted
//     echo '# Hello' | dotnet run --project Render

using Golib.Interop;
using Goldmark = Go.github_1com_yuin_goldmark_;
using Html = Go.github_1com_yuin_goldmark_renderer_html_;
using Parser = Go.github_1com_yuin_goldmark_parser_;
using Renderer = Go.github_1com_yuin_goldmark_renderer_;

var markdown = Goldmark.New([
    Goldmark.WithParserOptions([Parser.WithAutoHeadingID().As<Parser.Option>()]),
    Goldmark.WithRendererOptions([Html.WithXHTML().As<Renderer.Option>()]),
]);

var source = new MemoryStream();
Console.OpenStandardInput().CopyTo(source);
markdown.Convert(source.ToArray(), Console.OpenStandardOutput(), []).OrThrow();
