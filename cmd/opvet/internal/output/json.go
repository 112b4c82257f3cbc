package output

import "io"

type jsonPlace struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

type jsonFinding struct {
	Check    string `json:"check"`
	Op       string `json:"op"`
	Registry string `json:"registry"`
	jsonPlace
	Related []jsonPlace `json:"related"`
	Fix     string      `json:"fix,omitempty"`
	Edits   []jsonEdit  `json:"edits,omitempty"`
}

type jsonEdit struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
	Text      string `json:"text"`
}

// JSON writes one object a line.
func (fs *Findings) JSON(w io.Writer) error {
	for _, f := range fs.list {
		object := jsonFinding{
			Check: f.Check, Op: f.Op, Registry: f.Registry, Fix: f.Advice,
			jsonPlace: jsonPlace{f.Pos.File, f.Pos.Line, f.Pos.Column, f.Message},
			Related:   make([]jsonPlace, len(f.Related)),
		}
		for i, related := range f.Related {
			object.Related[i] = jsonPlace{related.Pos.File, related.Pos.Line, related.Pos.Column, related.Message}
		}
		for _, edit := range f.Edits {
			object.Edits = append(object.Edits, jsonEdit{edit.Start.File, edit.Start.Line, edit.Start.Column, edit.End.Line, edit.End.Column, edit.NewText})
		}
		if err := WriteJSON(w, object, ""); err != nil {
			return err
		}
	}
	return nil
}
