//! Prints declarations.

use super::printer::Printer;
use super::{Attribute, Member, MemberKind, Unit};

impl Printer {
    pub fn unit(&mut self, unit: &Unit) {
        unit.header.iter().for_each(|text| self.comment(text));
        unit.global_usings.iter().for_each(|using| self.line(&format!("global using {using};")));
        unit.usings.iter().for_each(|using| self.line(&format!("using {using};")));
        if !unit.global_usings.is_empty() || !unit.usings.is_empty() {
            self.blank_line();
        }
        self.line(&format!("namespace {};", unit.namespace));
        self.blank_line();
        self.comments_above(&Vec::from_iter(unit.doc.iter().map(String::as_str)));
        self.member(&unit.class);
    }

    pub fn attributes(&mut self, attributes: &[Attribute], after_each: impl Fn(&mut Self)) {
        for Attribute(name, args) in attributes {
            self.put("[");
            self.put(name);
            if !args.is_empty() {
                self.arguments(args);
            }
            self.put("]");
            after_each(self);
        }
    }

    fn members(&mut self, members: &[Member]) {
        let spans_lines = |member: &Member| matches!(member.kind, MemberKind::Method { .. } | MemberKind::Type { .. });
        let is_comment = |member: &Member| matches!(member.kind, MemberKind::Comment);
        let mut previous: Option<&Member> = None;
        for run in members.split_inclusive(|member| !is_comment(member)) {
            if previous.is_some_and(|p| spans_lines(p) || spans_lines(&run[0]) || is_comment(&run[0])) {
                self.blank_line();
            }
            let comments: Vec<&str> = run.iter().filter(|member| is_comment(member)).map(|text| &*text.name).collect();
            previous = run.last().filter(|member| !is_comment(member));
            match previous {
                Some(member) => {
                    self.comments_above(&comments);
                    self.member(member);
                }
                None => comments.iter().for_each(|text| self.comment(text)),
            }
        }
    }

    fn member(&mut self, member: &Member) {
        self.line_at(member.pos);
        self.attributes(&member.attributes, |printer| printer.line(""));
        self.put(member.modifiers);
        self.put(" ");
        if let MemberKind::Field(ty, _) | MemberKind::Property(ty, _) | MemberKind::Method { result: Some(ty), .. } =
            &member.kind
        {
            self.ty(ty);
            self.put(" ");
        }
        self.put(&member.name);
        match &member.kind {
            MemberKind::Comment | MemberKind::Field(_, None) => self.put(";"),
            MemberKind::Field(_, Some(value)) => self.enclosed(" = ", value, ";"),
            MemberKind::Property(_, value) => self.enclosed(" => ", value, ";"),
            MemberKind::Method { type_params, params, body, .. } => {
                self.type_args(type_params);
                self.put("(");
                self.separated(params, |printer, (ty, name)| {
                    printer.ty(ty);
                    printer.put(" ");
                    printer.put(name);
                });
                self.put(") ");
                self.method_body(body, member.pos);
            }
            MemberKind::Type { type_params, members } => {
                self.type_args(type_params);
                self.put(" ");
                self.braces(|printer| printer.members(members));
            }
        }
    }
}
