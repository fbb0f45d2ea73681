import { strToU8, zipSync } from 'fflate';
import type { Clicker } from '../../core/gradebook';
import { NOT_XML } from '../../core/text';
import { titleOf, type OpenQuestion, type QuizQuestion } from './question';

const HEAD = '<?xml version="1.0" encoding="UTF-8"?>';

function material(text: string): string {
  const escaped = text.replace(NOT_XML, '').replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<material><mattext texttype="text/plain">${escaped}</mattext></material>`;
}

const manifest = (id: string): string => `${HEAD}
<manifest identifier="manifest-${id}" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="quiz-${id}" type="imsqti_xmlv1p2" href="quiz.xml"><file href="quiz.xml"/></resource>
  </resources>
</manifest>
`;

const OUTCOMES = '<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>';

const typed = (type: string): string => `<itemmetadata><qtimetadata><qtimetadatafield>
          <fieldlabel>question_type</fieldlabel><fieldentry>${type}</fieldentry>
        </qtimetadatafield></qtimetadata></itemmetadata>`;

const choice = ({ prompt, options }: Clicker): string => `${typed('multiple_choice_question')}
        <presentation>
          ${material(prompt)}
          <response_lid ident="response" rcardinality="Single"><render_choice>
            ${options.map(({ text }, position) => `<response_label ident="option-${position}">${material(text)}</response_label>`).join('\n            ')}
          </render_choice></response_lid>
        </presentation>
        <resprocessing>
          ${OUTCOMES}
          <respcondition continue="No">
            <conditionvar><varequal respident="response">option-${options.findIndex(({ right }) => right)}</varequal></conditionvar>
            <setvar varname="SCORE" action="Set">100</setvar>
          </respcondition>
        </resprocessing>`;

/** Canvas knows feedback for every answer by the name `general_fb`. */
const essay = ({ prompt, answer }: OpenQuestion): string => `${typed('essay_question')}
        <presentation>
          ${material(prompt)}
          <response_str ident="response" rcardinality="Single">
            <render_fib><response_label ident="answer" rshuffle="No"/></render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          ${OUTCOMES}
          <respcondition continue="No">
            <conditionvar><other/></conditionvar>
            ${answer ? '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/>' : ''}
          </respcondition>
        </resprocessing>
        ${answer ? `<itemfeedback ident="general_fb"><flow_mat>${material(answer)}</flow_mat></itemfeedback>` : ''}`;

const item = (question: QuizQuestion, id: string): string => `<item ident="item-${id}" title="${titleOf(question)}">
        ${'options' in question ? choice(question) : essay(question)}
      </item>`;

const quiz = (questions: readonly QuizQuestion[], id: string): string => `${HEAD}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="quiz-${id}" title="${questions.length === 1 ? titleOf(questions[0]) : 'Starter'}">
    <section ident="root_section">
      ${questions.map((question, position) => item(question, `${id}-${position}`)).join('\n      ')}
    </section>
  </assessment>
</questestinterop>
`;

/** A QTI 1.2 package. `id` must be new, since an importer overwrites a question whose id it already has. */
export function toQti(questions: readonly QuizQuestion[], id: string): Uint8Array<ArrayBuffer> {
  return zipSync({ 'imsmanifest.xml': strToU8(manifest(id)), 'quiz.xml': strToU8(quiz(questions, id)) }).slice();
}
