package snippet

import "strings"

// Address is that of the iframe that shows e, for the bundle in folder. It all goes in the
// fragment, since servers limit the length of a query.
func (e Element) Address(folder string) string {
	var fields []string
	for _, attribute := range e.Attributes {
		fields = append(fields, attribute[0]+"="+encode(attribute[1]))
	}
	if e.Text != "" {
		fields = append(fields, "pgn="+encode(e.Text))
	}
	return folder + "embed.html#" + strings.Join(fields, "&")
}

// encode does as a form does, without the weight of net/url.
func encode(value string) string {
	const digits = "0123456789ABCDEF"
	var text []byte
	for _, c := range []byte(value) {
		switch {
		case c == ' ':
			text = append(text, '+')
		case '-' <= c && c <= '9', 'a' <= c|0x20 && c|0x20 <= 'z':
			text = append(text, c)
		default:
			text = append(text, '%', digits[c>>4], digits[c&15])
		}
	}
	return string(text)
}
